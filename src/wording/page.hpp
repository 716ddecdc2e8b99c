// The replay page.
#pragma once

#include "wording/phrase.hpp"

namespace snake {

inline constexpr auto page_phrases = std::to_array<Phrase>({
    {"page.right", "Right: {0}", "올바른 진행: {0}"},
    {"page.mistaken", "Mistaken: {0}", "실수한 진행: {0}"},
    {"page.clock", "Second {0} of {1}", "{0}초 / {1}초"},
    {"page.play", "Play", "재생"},
    {"page.pause", "Pause", "정지"},
    {"page.first", "To the start", "처음으로"},
    {"page.back", "One second back", "1초 뒤로"},
    {"page.forward", "One second on", "1초 앞으로"},
    {"page.last", "To the end", "끝으로"},
    {"page.parting", "First difference", "처음 달라지는 곳"},
    {"page.follow", "Zoom", "확대"},
    {"page.speed", "Speed", "속도"},
    {"page.timeline", "Timeline", "시간 막대"},
    {"page.input", "Input", "입력"},
    {"page.head", "head", "머리"},
    {"page.tail", "tail", "꼬리"},
    {"page.apple", "apple", "사과"},
    {"page.hit", "collision", "충돌"},
    {"page.turn", "turn", "방향 변환"},
    {"page.keys", "Keys: Space plays and pauses, ← → step, Home and End jump, + − set the speed.",
     "키보드: Space 재생/정지, ← → 1초씩 이동, Home/End 처음/끝, + − 속도."},
});

}  // namespace snake
