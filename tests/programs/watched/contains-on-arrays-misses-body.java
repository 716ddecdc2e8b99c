import java.io.*;
import java.util.*;

public class Main {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine());
		int K = Integer.parseInt(br.readLine());
		boolean[][] apple = new boolean[N + 1][N + 1];
		for (int i = 0; i < K; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int r = Integer.parseInt(st.nextToken());
			int c = Integer.parseInt(st.nextToken());
			apple[r][c] = true;
		}
		int L = Integer.parseInt(br.readLine());
		char[] turn = new char[10300];
		for (int i = 0; i < L; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int x = Integer.parseInt(st.nextToken());
			turn[x] = st.nextToken().charAt(0);
		}

		int[][] deltas = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };
		List<int[]> list = new ArrayList<>();
		list.add(new int[] { 1, 1 });
		int dir = 1;
		int sec = 0;
		//TRUTH System.err.println("@ 1 1");
		while (true) {
			sec++;
			int[] head = list.get(list.size() - 1);
			int[] next = { head[0] + deltas[dir][0], head[1] + deltas[dir][1] };
			//TRUTH System.err.println("@ " + next[0] + " " + next[1]);
			if (next[0] < 1 || next[0] > N || next[1] < 1 || next[1] > N)
				break;
			if (list.contains(next)) // FAULT
				break;
			list.add(next);
			if (apple[next[0]][next[1]])
				apple[next[0]][next[1]] = false;
			else
				list.remove(0);
			if (turn[sec] == 'D')
				dir = (dir + 1) % 4;
			else if (turn[sec] == 'L')
				dir = (dir + 3) % 4;
		}
		System.out.println(sec);
	}
}
