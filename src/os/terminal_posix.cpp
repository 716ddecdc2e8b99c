#include <termios.h>

#include "os/common_posix.hpp"

namespace snake::os {
namespace {

constexpr std::array handled_signals = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                        SIGALRM, SIGUSR1, SIGUSR2, SIGSEGV, SIGABRT,
                                        SIGBUS,  SIGTSTP, SIGWINCH};

// Global because signal handlers need them.
int keyboard = -1;
termios saved_mode;

void send(std::string_view codes) {
  [[maybe_unused]] const ssize_t ignored = write(STDOUT_FILENO, codes.data(), codes.size());
}

void enter() {
  termios raw = saved_mode;
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  tcsetattr(keyboard, TCSANOW, &raw);
  send("\x1B[?1049h\x1B[?25l\x1B[?7l");  // The other screen, no cursor, no wrapping.
}

void leave() {
  send("\x1B[?7h\x1B[?25h\x1B[?1049l");
  tcsetattr(keyboard, TCSANOW, &saved_mode);
}

/// Restores the terminal, and lets the signal have its usual effect. Only a stop comes back.
void on_signal(int signal) {
  if (signal == SIGWINCH) return;  // It has already done its job, by interrupting the wait.
  leave();
  std::signal(signal, SIG_DFL);
  const sigset_t just_this = set_of(std::array{signal});
  sigprocmask(SIG_UNBLOCK, &just_this, nullptr);
  std::raise(signal);
  std::signal(signal, on_signal);
  enter();
}

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

ScreenSize screen_size(Stream stream) {
  winsize size = {};
  ioctl(static_cast<int>(stream), TIOCGWINSZ, &size);
  return {size.ws_col, size.ws_row};
}

FullScreen::FullScreen() {
  keyboard = open("/dev/tty", O_RDONLY);
  if (keyboard < 0) keyboard = dup(STDOUT_FILENO);  // A terminal that does not control us.
  checked(tcgetattr(keyboard, &saved_mode));
  for (const int signal : handled_signals) std::signal(signal, on_signal);
  enter();
}

FullScreen::~FullScreen() {
  leave();
  for (const int signal : handled_signals) std::signal(signal, SIG_DFL);
  close(keyboard);
}

std::string FullScreen::next_key(int milliseconds) {
  if (typed_.empty()) {
    pollfd watched = {keyboard, POLLIN, 0};
    if (poll(&watched, 1, milliseconds) <= 0) return {};
    std::array<char, 256> bytes{};
    const ssize_t size = read(keyboard, bytes.data(), bytes.size());
    if (size <= 0) return "q";
    typed_.assign(bytes.data(), size);
  }
  // An escape sequence runs to its first letter or tilde after the opening two bytes.
  std::size_t size = 1;
  while (size < typed_.size() && (typed_[size] & 0xC0) == 0x80) ++size;  // One UTF-8 letter.
  if (typed_.starts_with("\x1B[") || typed_.starts_with("\x1BO")) {
    size = std::min(typed_.find_first_not_of("0123456789;", 2), typed_.size() - 1) + 1;
  }
  std::string key = typed_.substr(0, size);
  typed_.erase(0, size);
  if (key.starts_with("\x1BO")) key[1] = '[';  // Terminals send either form.
  return key;
}

}  // namespace snake::os
