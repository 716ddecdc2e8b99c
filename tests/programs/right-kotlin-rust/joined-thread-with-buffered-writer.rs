use std::collections::{HashMap, HashSet, VecDeque};
use std::io::{self, BufWriter, Read, Write};
use std::thread;

fn number(words: &mut std::str::SplitWhitespace) -> i32 {
    words.next().unwrap().parse().unwrap()
}

fn play() -> i32 {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let n = number(&mut words);
    let mut apples = HashSet::new();
    for _ in 0..number(&mut words) {
        apples.insert((number(&mut words), number(&mut words)));
    }
    let mut turns = HashMap::new();
    for _ in 0..number(&mut words) {
        turns.insert(number(&mut words), words.next() == Some("D"));
    }
    let mut body = VecDeque::new();
    body.push_front((1, 1));
    let mut way = (0, 1);
    let mut t = 0;
    loop {
        t += 1;
        let (r, c) = (body[0].0 + way.0, body[0].1 + way.1);
        if r < 1 || c < 1 || r > n || c > n || body.contains(&(r, c)) {
            return t;
        }
        body.push_front((r, c));
        if !apples.remove(&(r, c)) {
            body.pop_back();
        }
        way = match turns.get(&t) {
            Some(true) => (way.1, -way.0),
            Some(false) => (-way.1, way.0),
            None => way,
        };
    }
}

fn main() {
    let answer = thread::spawn(play).join().unwrap();
    let mut out = BufWriter::new(io::stdout());
    writeln!(out, "{}", answer).unwrap();
}
