#include "cli/input_file.hpp"

int main(int argc, char** argv) {
  using namespace snake;
  os::survive_large_writes();
  Options options;
  Text cause;
  try {
    parse_options({argv + 1, argv + argc}, options);
    print(options.text);
    const ExitCode code =
        options.text.empty() ? options.command(options, Console(options.locale)) : success;
    flush_output();
    return code;
  } catch (const RefusedInput&) {
    return cannot_do;
  } catch (const Failure& failure) {
    cause = failure.cause();
  } catch (const std::bad_alloc&) {
    cause = say("system.out_of_memory");
  } catch (const std::exception& error) {
    cause = as_text(error.what());
  } catch (const os::Interrupted&) {
    // Only if the signal was blocked from the start: otherwise it has already ended the process.
    cause = say("system.interrupted");
  }
  Console(options.locale).error(cause);
  return cannot_do;
}
