#include <iostream>
#include <queue>
#include <vector>
#define X first
#define Y second
using namespace std;

int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main(void){
  int n, k;
  cin >> n >> k;
  vector<vector<int>> board(n, vector<int>(n, 0));
  while(k--){
    int x, y;
    cin >> x >> y;
    board[x-1][y-1] = 2;
  }
  int l;
  cin >> l;
  vector<pair<int,char>> v(l);
  for(auto& e : v) cin >> e.X >> e.Y;

  queue<pair<int,int>> Q;
  Q.push({0, 0});
  board[0][0] = 1;
  int dir = 0, idx = 0, ans = 0;
  //TRUTH cerr << "@ 1 1\n";
  while(1){
    auto cur = Q.back();
    int nx = cur.X + dx[dir];
    int ny = cur.Y + dy[dir];
    ans++;
    //TRUTH cerr << "@ " << nx+1 << ' ' << ny+1 << '\n';
    if(nx < 0 || nx >= n || ny < 0 || ny >= n) break;
    if(board[nx][ny] == 1) break;
    board[nx][ny] = 1; // FAULT
    Q.push({nx, ny});
    if(board[nx][ny] != 2){
      board[Q.front().X][Q.front().Y] = 0;
      Q.pop();
    }
    if(idx < l && v[idx].X == ans){
      dir += v[idx].Y == 'D' ? 1 : 3;
      dir %= 4;
      idx++;
    }
  }
  cout << ans;
}
