#include <iostream>
#include <set>
#include <deque>
#include <unordered_map>
using namespace std;
typedef pair<int, int> pii;

int n, k, l;
set<pii> apples, used;
deque<pii> snake;
unordered_map<int, char> turns;
// 상 우 하 좌
pii step[4] = { {-1, 0}, {0, 1}, {1, 0}, {0, -1} };

void input()
{
    cin >> n >> k;
    for (int i = 0; i < k; ++i)
    {
        int r, c;
        cin >> r >> c;
        apples.insert({r, c});
    }
    cin >> l;
    for (int i = 0; i < l; ++i)
    {
        int x;
        char c;
        cin >> x >> c;
        turns[x] = c;
    }
}

int simulation()
{
    int heading = 2; // FAULT
    int elapsed = 0;
    snake.push_back({1, 1});
    used.insert({1, 1});
    //TRUTH cerr << "@ 1 1\n";
    while (true)
    {
        ++elapsed;
        auto [r, c] = snake.back();
        r += step[heading].first;
        c += step[heading].second;
        //TRUTH cerr << "@ " << r << " " << c << "\n";
        if (r < 1 || c < 1 || r > n || c > n || used.count({r, c}))
            return elapsed;
        snake.push_back({r, c});
        used.insert({r, c});
        if (apples.erase({r, c}) == 0)
        {
            used.erase(snake.front());
            snake.pop_front();
        }
        if (turns.count(elapsed))
            heading = (heading + (turns[elapsed] == 'L' ? 3 : 1)) % 4;
    }
}

int main()
{
    input();
    cout << simulation() << '\n';
    return 0;
}
