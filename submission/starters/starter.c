#include <stdio.h>

int size, apple_count, turn_count;
int apple_row[100], apple_column[100];
int turn_second[100];
char turn_side[100];

int main(void) {
  scanf("%d", &size);

  scanf("%d", &apple_count);
  for (int i = 0; i < apple_count; i++) {
    scanf("%d %d", &apple_row[i], &apple_column[i]);
  }

  scanf("%d", &turn_count);
  for (int i = 0; i < turn_count; i++) {
    scanf("%d %c", &turn_second[i], &turn_side[i]);
  }

  // Play the game here. 여기에 게임을 구현하세요.
  int answer = 0;

  printf("%d\n", answer);
  return 0;
}
