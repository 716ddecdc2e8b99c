#include "cli/shell.hpp"

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <sstream>
#include <utility>

namespace snake {

namespace fs = std::filesystem;

std::vector<Json> Ran::json() const {
  std::vector<Json> values;
  std::istringstream lines(out);
  for (std::string line; std::getline(lines, line);) values.push_back(Json::parse(line));
  return values;
}

Shell::Shell() {
  fs::create_directories(scratch_.path() / "tmp");
  fs::create_directories(folder());
  fs::copy(root / "examples", folder() / "examples", fs::copy_options::recursive);
}

std::string Shell::preamble() const {
  return "cd '" + folder().string() + "'; unset LC_ALL LC_MESSAGES NO_COLOR COLUMNS; " +
         "export LANG=C.UTF-8 TERM=xterm TMPDIR=\"$PWD/../tmp\" " +
         "PATH='" SNAKE_BUILD ":" SNAKE_BUILD "/tests':\"$PATH\"\n";
}

Ran Shell::sh(const std::string& script) {
  const fs::path& top = scratch_.path();
  run::put_file(top / "script", preamble() + script + '\n');
  const int status =
      std::system(("cd '" + top.string() + "' && bash script </dev/null >out 2>err").c_str());
  return {WEXITSTATUS(status), run::get_file(top / "out"), run::get_file(top / "err")};
}

void Shell::expect_refused(const std::string& script, const std::string& cause) {
  const Ran ran = sh(script);
  EXPECT_EQ(ran.code, 2) << script;
  EXPECT_EQ(ran.out, "") << script;
  EXPECT_THAT(ran.err, HasSubstr(cause)) << script;
}

Terminal::Terminal(const std::string& script) {
  const winsize size = {24, 80, 0, 0};
  child_ = forkpty(&master_, nullptr, nullptr, &size);
  if (child_ != 0) return;
  std::signal(SIGINT, SIG_DFL);  // A test run in the background inherits it ignored.
  execlp("bash", "bash", "-c", script.c_str(), nullptr);
  _exit(127);
}

Terminal::~Terminal() {
  if (child_ > 0) {
    send(SIGKILL);
    wait_for_status();
  }
  close(master_);
}

void Terminal::type(std::string_view keys) const {
  EXPECT_EQ(write(master_, keys.data(), keys.size()), std::ssize(keys));
}

testing::AssertionResult Terminal::shows(const std::string& text) {
  while (unread_.find(text) == std::string::npos) {
    pollfd watched = {master_, POLLIN, 0};
    std::array<char, 4096> bytes{};
    const ssize_t size =
        poll(&watched, 1, 60'000) > 0 ? read(master_, bytes.data(), bytes.size()) : 0;
    if (size <= 0) return testing::AssertionFailure() << "the terminal shows: " << unread_;
    unread_.append(bytes.data(), size);
  }
  unread_.erase(0, unread_.find(text) + text.size());
  return testing::AssertionSuccess();
}

void Terminal::send(int signal) const { kill(child_, signal); }

int Terminal::wait_for_status() {
  int status = 0;
  waitpid(std::exchange(child_, -1), &status, 0);
  return status;
}

bool Terminal::echoes() const {
  termios mode = {};
  tcgetattr(master_, &mode);
  return (mode.c_lflag & ECHO) != 0;
}

}  // namespace snake
