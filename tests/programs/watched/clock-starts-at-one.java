import java.io.*;
import java.util.*;

public class Main {

	static int N, K, L;
	static int[][] arr;
	static Queue<int[]> moves = new LinkedList<>();
	static Deque<Integer> snake = new LinkedList<>();
	static int[] dr = { 0, 1, 0, -1 };
	static int[] dc = { 1, 0, -1, 0 };
	static int r, c, d;
	static int time = 1; // FAULT

	public static void main(String[] args) throws IOException {
		StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		N = next(st);
		K = next(st);
		arr = new int[N][N];
		for (int i = 0; i < K; i++) {
			int a = next(st) - 1;
			int b = next(st) - 1;
			arr[a][b] = 1;
		}
		L = next(st);
		for (int i = 0; i < L; i++) {
			int x = next(st);
			st.nextToken();
			moves.offer(new int[] { x, st.sval.equals("D") ? 1 : 3 });
		}
		snake.offer(0);
		//TRUTH System.err.println("@ " + (r + 1) + " " + (c + 1));
		while (move()) {
			if (!moves.isEmpty() && moves.peek()[0] == time) {
				d = (d + moves.poll()[1]) % 4;
			}
		}
		System.out.println(time);
	}

	private static boolean move() {
		time++;
		r += dr[d];
		c += dc[d];
		//TRUTH System.err.println("@ " + (r + 1) + " " + (c + 1));
		if (r < 0 || r >= N || c < 0 || c >= N) return false;
		if (snake.contains(r * N + c)) return false;
		snake.offer(r * N + c);
		if (arr[r][c] == 1) arr[r][c] = 0;
		else snake.poll();
		return true;
	}

	private static int next(StreamTokenizer st) throws IOException {
		st.nextToken();
		return (int) st.nval;
	}
}
