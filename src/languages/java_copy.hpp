#pragma once

#include "languages/language.hpp"

namespace snake::rows {

struct MainMethod {
  std::string owner;  ///< As `java` wants it, without the package: `Outer$Inner`. Empty for none.
  bool is_static;
  bool takes_arguments;
};

struct Outline {
  std::string package;
  std::string public_type;  ///< The file must be named after it. Empty if there is none.
  std::vector<MainMethod> mains;
  bool has_record = false;
  std::size_t header_size = 0;  ///< In bytes, to the end of the package and the imports.
};

inline Outline outline_of(std::string_view source) {
  Tokens tokens = tokens_of(source, {});
  tokens.resize(tokens.size() + 3);  // Room to look ahead.
  Outline outline;
  std::vector<std::string> scopes = {""};  // For each open brace, the class that it is inside.
  std::string declared;                    // The type whose brace comes next.
  Tokens said;                             // Since the last brace or semicolon.
  for (std::size_t i = 0; i + 3 < tokens.size(); ++i) {
    const std::string_view token = said.emplace_back(tokens[i]);
    const bool top_level = scopes.size() == 1;
    if (is_among(token, {"class", "interface", "enum", "record"}) && is_name(tokens[i + 1])) {
      declared = (top_level ? "" : scopes.back() + '$') + std::string(tokens[i + 1]);
      outline.has_record |= token == "record" && tokens[i + 2] == "(";
    } else if (token == "void" && tokens[i + 1] == "main" && tokens[i + 2] == "(") {
      outline.mains.push_back({scopes.back(), is_among("static", said), tokens[i + 3] != ")"});
    } else if (token == "{") {
      scopes.push_back(declared.empty() ? scopes.back() : declared);
      declared.clear();
    } else if (token == "}" && !top_level) {
      scopes.pop_back();
    } else if (token == ";" && is_among(said[0], {"package", "import"})) {
      outline.header_size = token.data() + 1 - source.data();
    } else if (said[0] == "package" && said.size() > 1) {
      outline.package += token;
    }
    if (top_level && token == declared && is_among("public", said)) outline.public_type = declared;
    if (is_among(token, {"{", "}", ";"})) said.clear();
  }
  return outline;
}

/// The judge starts Main, and an editor the public class.
inline MainMethod main_to_start(const Outline& outline) {
  if (outline.mains.empty())
    return {outline.public_type.empty() ? "Main" : outline.public_type, true, true};
  return std::ranges::max(outline.mains, {}, [&](const MainMethod& method) {
    return std::tuple(method.is_static && method.takes_arguments, method.owner == "Main",
                      method.owner == outline.public_type);
  });
}

/// What Java 25 supplies to a file with no class.
inline constexpr std::string_view implicit_imports =
    "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; "
    "import java.util.stream.*; ";
inline constexpr std::string_view implicit_io = R"(
static class IO {
  static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
  static void print(Object value) { System.out.print(value); }
  static void println(Object value) { System.out.println(value); }
  static void println() { System.out.println(); }
  static String readln(String prompt) { print(prompt); return readln(); }
  static String readln() { return in.lines().findFirst().orElse(null); }
})";

/// Finds the names that it takes to compile and start a Java file. A `main` of the kinds that
/// Java 25 brought, with no class or no `static`, is given what an older JDK needs to start it.
inline Copy prepare_java(std::string_view source) {
  const Outline outline = outline_of(source);
  const MainMethod method = main_to_start(outline);
  const bool classless = method.owner.empty();
  const bool as_of_old = !classless && method.is_static && method.takes_arguments;
  const std::string owner = classless ? "Main" : method.owner;
  const bool named = !classless && !outline.public_type.empty();

  Copy copy = {std::string(source), (named ? outline.public_type : "Main") + ".java"};
  if (classless) {
    copy.source.insert(outline.header_size, std::string(implicit_imports) + "class Main { ");
    copy.source += std::string(implicit_io) + "}";
  }
  if (!as_of_old) {
    copy.source +=
        "\nclass Starter { public static void main(String[] words) throws Throwable { new " +
        replace_all(owner, "$", ".") + "().main(" + (method.takes_arguments ? "words" : "") +
        "); } }\n";
  }
  copy.main_class =
      (outline.package.empty() ? "" : outline.package + '.') + (as_of_old ? owner : "Starter");

  if (owner != "Main") copy.advice.push_back({"judge.java_class", owner});
  if (!outline.package.empty()) copy.advice.push_back({"judge.java_package", outline.package});
  if (!as_of_old) copy.advice.push_back({"judge.newer_java", "main"});
  if (outline.has_record) copy.advice.push_back({"judge.newer_java", "record"});
  return copy;
}

}  // namespace snake::rows
