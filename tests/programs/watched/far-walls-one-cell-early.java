import java.util.*;

class Node {
    private final int x;
    private final int y;

    public Node(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public int getX() { return this.x; }
    public int getY() { return this.y; }
}

public class Main {
    public static int n, k, l;
    public static int[][] arr = new int[101][101];
    public static Map<Integer, Character> info = new HashMap<>();
    public static int[] dx = {0, 1, 0, -1};
    public static int[] dy = {1, 0, -1, 0};

    public static int simulate() {
        int x = 1, y = 1;
        int direction = 0;
        int time = 0;
        Queue<Node> q = new LinkedList<>();
        q.offer(new Node(x, y));
        arr[x][y] = 2;
        //TRUTH System.err.println("@ " + x + " " + y);
        while (true) {
            int nx = x + dx[direction];
            int ny = y + dy[direction];
            //TRUTH System.err.println("@ " + nx + " " + ny);
            boolean inside = 1 <= nx && nx < n && 1 <= ny && ny < n; // FAULT
            if (inside && arr[nx][ny] != 2) {
                if (arr[nx][ny] == 0) {
                    Node prev = q.poll();
                    arr[prev.getX()][prev.getY()] = 0;
                }
                arr[nx][ny] = 2;
                q.offer(new Node(nx, ny));
            } else {
                time += 1;
                break;
            }
            x = nx;
            y = ny;
            time += 1;
            if (info.containsKey(time)) {
                direction = (direction + (info.get(time) == 'L' ? 3 : 1)) % 4;
            }
        }
        return time;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            arr[sc.nextInt()][sc.nextInt()] = 1;
        }
        l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            info.put(sc.nextInt(), sc.next().charAt(0));
        }
        System.out.println(simulate());
    }
}
