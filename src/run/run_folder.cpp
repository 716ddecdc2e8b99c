#include "run/run_folder.hpp"

#include <algorithm>

#include "run/local_files.hpp"
#include "wording/text.hpp"

namespace snake::run {

namespace fs = std::filesystem;

RunFolder::RunFolder(const Furnishing& furnishing)
    : furnishing_(furnishing), path_(scratch_.path() / nested_folder) {
  std::error_code error;
  fs::copy(furnishing.model->path(), scratch_.path(),
           fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
  if (error) {
    throw Failure(say("file.cannot_write", path_.string(), system_error_text(error.value())));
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
