import java.io.BufferedReader
import java.io.InputStreamReader
import java.util.LinkedList
import java.util.StringTokenizer
import kotlin.system.exitProcess

val words = StringTokenizer(BufferedReader(InputStreamReader(System.`in`)).readText())
val board = Array(102) { IntArray(102) }
val turns = IntArray(10200)
val body = LinkedList<Pair<Int, Int>>()
var seconds = 0

fun number(): Int = words.nextToken().toInt()

fun main(args: Array<String>) {
    val n = number()
    val k = number()
    for (i in 1..k) {
        val row = number()
        val col = number()
        board[row][col] = 1
    }
    val l = number()
    for (i in 1..l) {
        val x = number()
        turns[x] = if (words.nextToken() == "D") 1 else 3
    }
    val dr = intArrayOf(0, 1, 0, -1)
    val dc = intArrayOf(1, 0, -1, 0)
    var r = 1
    var c = 1
    var d = 0
    board[1][1] = 2
    body.add(Pair(1, 1))
    while (true) {
        seconds += 1
        r += dr[d]
        c += dc[d]
        if (r !in 1..n || c !in 1..n || board[r][c] == 2) {
            println(seconds)
            exitProcess(0)
        }
        if (board[r][c] == 0) {
            val tail = body.poll()
            board[tail.first][tail.second] = 0
        }
        board[r][c] = 2
        body.add(Pair(r, c))
        d = (d + turns[seconds]) % 4
    }
}
