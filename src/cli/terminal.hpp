#pragma once

#include <string>

namespace snake {

/// The whole screen and single key presses, for as long as it lives.
///
/// The terminal is restored on every way out: a return, an exception, a fatal signal, and for the
/// length of a Ctrl-Z. There can be only one at a time.
class FullScreen {
 public:
  /// Keys come from the terminal itself, as standard input may have held the game.
  FullScreen();
  ~FullScreen();
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;

  /// The bytes of the next key, or nothing after `milliseconds` (-1 for no limit), a resize or a
  /// return from Ctrl-Z. A terminal that has gone away gives "q".
  std::string next_key(int milliseconds);

 private:
  std::string typed_;
};

}  // namespace snake
