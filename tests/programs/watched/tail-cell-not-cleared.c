#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
	int r, c;
	struct Node *next;
} Node;

Node *head, *tail;
int board[102][102];
char cmd[20001];

void push(int r, int c) {
	Node *node = (Node *)malloc(sizeof(Node));
	node->r = r;
	node->c = c;
	node->next = NULL;
	if (head == NULL) tail = node;
	else head->next = node;
	head = node;
	board[r][c] = -1;
}

void pop(void) {
	Node *old = tail;
	tail = tail->next; // FAULT
	free(old);
}

int main() {
	int N, K, L, r, c;
	int dr[] = { -1, 0, 1, 0 };
	int dc[] = { 0, 1, 0, -1 };
	int dir = 1, sec = 0;
	char ch;

	scanf("%d", &N);
	scanf("%d", &K);
	while (K--) {
		scanf("%d %d", &r, &c);
		board[r][c] = 1;
	}
	scanf("%d", &L);
	while (L--) {
		scanf("%d %c", &r, &ch);
		cmd[r] = ch;
	}
	push(1, 1);
	//TRUTH fprintf(stderr, "@ %d %d\n", head->r, head->c);
	for (;;) {
		sec++;
		r = head->r + dr[dir];
		c = head->c + dc[dir];
		//TRUTH fprintf(stderr, "@ %d %d\n", r, c);
		if (r < 1 || r > N || c < 1 || c > N) break;
		if (board[r][c] == -1) break;
		int ate = board[r][c];
		push(r, c);
		if (!ate) pop();
		if (cmd[sec] == 'D') dir = (dir + 1) % 4;
		if (cmd[sec] == 'L') dir = (dir + 3) % 4;
	}
	printf("%d", sec);
	return 0;
}
