#include "run/run_folder.hpp"

#include <algorithm>

#include "os/os.hpp"
#include "run/local_files.hpp"

namespace snake::run {

namespace fs = std::filesystem;

RunFolder::RunFolder(const Furnishing& furnishing)
    : furnishing_(furnishing), path_(scratch_.path() / nested_folder) {
  const fs::path& model = furnishing.model->path();
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(model)) {
    const fs::path copy = scratch_.path() / entry.path().lexically_relative(model);
    std::error_code error;
    // A program is linked: while another thread forks, one just copied is too busy to start.
    const bool is_program = !entry.is_symlink() && os::is_executable(entry.path());
    if (is_program) fs::create_hard_link(entry.path(), copy, error);
    if (is_program && !error) continue;
    if (!entry.is_symlink() && entry.is_directory()) {
      fs::create_directory(copy, error);
    } else {
      fs::copy(entry.path(), copy, fs::copy_options::copy_symlinks, error);
    }
    if (error) throw cannot_write(copy, error);
  }
}

void RunFolder::supply(const std::string& input) const {
  for (const fs::path& name : furnishing_.input_files) put_file(path_ / name, input);
}

std::string RunFolder::take_written_file() const {
  if (furnishing_.input_files.empty()) return {};
  for (const fs::directory_entry& entry : fs::directory_iterator(path_)) {
    const fs::path name = entry.path().filename();
    const bool is_ours = fs::exists(furnishing_.model->path() / nested_folder / name) ||
                         std::ranges::any_of(furnishing_.input_files, [&](const fs::path& file) {
                           return file.filename() == name;
                         });
    if (is_ours || !entry.is_regular_file() || entry.file_size() >= 4096) continue;
    std::string text = get_file(entry.path());
    fs::remove(entry.path());
    return text;
  }
  return {};
}

}  // namespace snake::run
