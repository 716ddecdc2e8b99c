#include "view/page.hpp"

#include "page_sources.hpp"  // Made by the build from the files in page/.

namespace snake {

std::string page_html(const std::string& data) {
  std::string html(page_sources::html);
  const auto put = [&](std::string_view mark, const std::string& content) {
    html.replace(html.find(mark), mark.size(), content);
  };
  put(R"(<link rel="stylesheet" href="page.css" />)",
      "<style>\n" + std::string(page_sources::css) + "</style>");
  put(R"(<script src="board.js"></script>)",
      "<script>\n" + std::string(page_sources::board_js) + "</script>");
  put(R"(<script src="player.js"></script>)",
      "<script>\n" + std::string(page_sources::player_js) + "</script>");
  // Last, so that no mark is looked for in the user's text.
  put("{{data}}", data);
  return html;
}

}  // namespace snake
