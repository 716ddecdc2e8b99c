#include <iostream>
#include <deque>
#include <set>
#include <unordered_map>

using Pos = std::pair<int, int>;

class Snake {
public:
    explicit Snake(int size) : size_(size) { body_.push_back({1, 1}); }

    void turn(char c) { dir_ = (dir_ + (c == 'D' ? 1 : 3)) % 4; }

    bool advance(std::set<Pos>& apples) {
        static const int dr[] = {-1, 0, 1, 0};
        static const int dc[] = {0, 1, 0, -1};
        Pos p(body_.back().first + dr[dir_], body_.back().second + dc[dir_]);
        //TRUTH std::cerr << "@ " << p.first << " " << p.second << "\n";
        if (p.first < 1 || p.first > size_) return false;
        if (p.second < 1 || p.second > size_) return false;
        for (const Pos& b : body_) {
            if (b == p) return false;
        }
        body_.push_back(p);
        if (apples.erase(p) == 0) body_.pop_front();
        return true;
    }

private:
    int size_;
    int dir_ = 2; // 처음에는 오른쪽 FAULT
    std::deque<Pos> body_;
};

int main() {
    int n, k, l;
    std::cin >> n >> k;
    std::set<Pos> apples;
    for (int i = 0; i < k; i++) {
        Pos p;
        std::cin >> p.first >> p.second;
        apples.insert(p);
    }
    std::cin >> l;
    std::unordered_map<int, char> turns;
    for (int i = 0; i < l; i++) {
        int x;
        std::cin >> x;
        std::cin >> turns[x];
    }

    Snake snake(n);
    int seconds = 1;
    //TRUTH std::cerr << "@ 1 1\n";
    while (snake.advance(apples)) {
        auto it = turns.find(seconds);
        if (it != turns.end()) snake.turn(it->second);
        seconds++;
    }
    std::cout << seconds << '\n';
    return 0;
}
