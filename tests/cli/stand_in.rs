//! A loopback server that answers as the site does, with pages of our own.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use crate::support::Sandbox;

pub const TOKEN: &str = "53616c7465645f5f0123456789abcdef";
pub const OTHER_TOKEN: &str = "53616c7465645f5ffedcba9876543210";
/// A later token of the same person as `TOKEN`.
pub const RENEWED_TOKEN: &str = "53616c7465645f5f00112233445566ff";
/// Numbers whose sum is 60 and whose product is 6000. The example's are 9 and 24.
pub const INPUT: &str = "10\n20\n30\n";

#[derive(Clone, Debug)]
pub enum Script {
    Status(u16, String),
    /// A status with one more header.
    Header(u16, &'static str),
    /// A verdict on an answer.
    Says(&'static str),
    CutOff,
    Stall,
    Endless,
    /// Acts on the request, and hangs up.
    LoseReply,
}

#[derive(Clone, Debug)]
pub struct Request {
    /// Such as `GET /2022/day/1`, with any body after it.
    pub line: String,
    pub headers: HashMap<String, String>,
    pub at: Instant,
}

#[derive(Default)]
pub struct State {
    pub input: String,
    pub answers: [String; 2],
    /// The statement of each part.
    pub articles: [String; 2],
    /// Stars by the day's path.
    pub stars: HashMap<String, usize>,
    pub stars_needed: u32,
    /// What to do with the next requests that start with this text.
    pub scripts: VecDeque<(&'static str, Script)>,
    pub requests: Vec<Request>,
}

pub struct StandIn {
    state: Arc<Mutex<State>>,
}

impl StandIn {
    /// A stand-in, and a sandbox that is logged in to it.
    pub fn start() -> (Self, Sandbox) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = State {
            input: INPUT.into(),
            answers: ["60".into(), "6000".into()],
            articles: [PART_ONE.into(), PART_TWO.into()],
            ..State::default()
        };
        let state = Arc::new(Mutex::new(state));
        let shared = Arc::clone(&state);
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = Arc::clone(&shared);
                std::thread::spawn(move || serve(stream, &state));
            }
        });
        let mut sandbox = Sandbox::new();
        sandbox
            .set("AOC_BASE_URL", &url)
            .set("AOC_SESSION", TOKEN)
            .set("AOC_CONTACT", "tests")
            .set("AOC_NOW", "2025-12-20T12:00:00Z");
        (Self { state }, sandbox)
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn script(&self, start: &'static str, times: usize, script: Script) {
        self.state().scripts.extend(vec![(start, script); times]);
    }

    /// The requests since this was last called.
    pub fn take_requests(&self) -> Vec<String> {
        self.state().requests.drain(..).map(|request| request.line).collect()
    }

    pub fn take_downloads(&self) -> Vec<String> {
        self.take_requests().into_iter().filter(|line| line.ends_with("/input")).collect()
    }

    pub fn take_posts(&self) -> Vec<String> {
        self.take_requests().into_iter().filter(|line| line.starts_with("POST")).collect()
    }
}

fn serve(mut stream: TcpStream, state: &Mutex<State>) -> std::io::Result<()> {
    let request = read_request(&stream)?;
    let mut state = state.lock().unwrap();
    state.requests.push(request.clone());
    let scripted = state.scripts.iter().position(|(start, _)| request.line.starts_with(start));
    let script = scripted.and_then(|index| state.scripts.remove(index)).map(|(_, script)| script);
    let usual = matches!(script, None | Some(Script::LoseReply)).then(|| state.respond(&request));
    drop(state);
    let head = |status, length: usize| {
        format!(
            "HTTP/1.1 {status} X\r\nLocation: /login\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
        )
    };
    let (status, body) = match script {
        None => usual.unwrap(),
        Some(Script::Status(status, body)) => (status, body),
        Some(Script::Says(text)) => (200, verdict(text)),
        Some(Script::Header(status, header)) => {
            return write!(stream, "{}", head(status, 0).replace("Location: /login", header));
        }
        Some(Script::LoseReply) => return Ok(()),
        Some(Script::CutOff) => return writeln!(stream, "{}10", head(200, 100)),
        // Never silent for long, so that only a limit on the whole reply can end it.
        Some(Script::Stall) => {
            write!(stream, "{}", head(200, 1000))?;
            return (0..200).try_for_each(|_| {
                std::thread::sleep(Duration::from_millis(50));
                stream.write_all(b"1")
            });
        }
        Some(Script::Endless) => {
            write!(stream, "HTTP/1.1 200 X\r\nConnection: close\r\n\r\n")?;
            return (0..4096).try_for_each(|_| stream.write_all(&[b'1'; 1 << 16]));
        }
    };
    write!(stream, "{}{body}", head(status, body.len()))
}

fn read_request(stream: &TcpStream) -> std::io::Result<Request> {
    let mut reader = BufReader::new(stream);
    let head: Vec<String> =
        reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let pairs = head.iter().filter_map(|line| line.split_once(": "));
    let headers: HashMap<_, _> =
        pairs.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
    let mut body = String::new();
    reader
        .take(headers.get("content-length").map_or(0, |length| length.parse().unwrap()))
        .read_to_string(&mut body)?;
    let line = format!("{} {body}", head[0].trim_end_matches(" HTTP/1.1")).trim_end().to_owned();
    Ok(Request { line, headers, at: Instant::now() })
}

fn page(main: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html><body><header><a>[Log Out]</a></header><main>\n{main}\n</main></body></html>"
    )
}

fn verdict(text: &str) -> String {
    page(&format!("<article><p>{text}</p></article>"))
}

const PART_ONE: &str = "<article class=\"day-desc\"><h2>--- Day 1: Pebbles ---</h2>
<p>A heron sorts its pebbles into heaps &amp; would like to know <em>how many there are</em>, since it has lost count \
more than once this winter.\x1b[2J</p><p>Its nest looks like this:</p><pre><code>(~~~)\n</code></pre>
<p>For example:</p><pre><code>2\n<em>3</em>\n4\n</code></pre>
<ul><li>The first heap has <code>2</code>.</li></ul><p>Here there are <code><em>9</em></code> pebbles.</p></article>";

const PART_TWO: &str = "<article class=\"day-desc\"><h2 id=\"part2\">--- Part Two ---</h2>
<p>Now the heron multiplies. With the same example:</p><pre><code>2 * 3 * 4 -&gt; 24\n</code></pre>
<p>That makes <em><code>24</code></em>.</p></article>";

const LEADERBOARD: &str = r#"{"event":"2022","owner_id":1,"members":{
"1":{"id":1,"name":"member\u001b]0;title\u0007\nline","stars":3,"local_score":9,"last_star_ts":5,
     "completion_day_level":{"1":{"1":{"get_star_ts":1},"2":{"get_star_ts":2,"star_index":null}},"2":{"1":{"get_star_ts":"5"}}}},
"2":{"id":"2","name":null,"stars":0,"local_score":0,"last_star_ts":0,"completion_day_level":{}}}}"#;

impl State {
    fn respond(&mut self, request: &Request) -> (u16, String) {
        let token =
            request.headers.get("cookie").and_then(|cookie| cookie.strip_prefix("session="));
        let user = [TOKEN, OTHER_TOKEN, RENEWED_TOKEN]
            .iter()
            .position(|known| Some(*known) == token)
            .map(|index| index % 2);
        let words: Vec<&str> = request.line.split(' ').collect();
        let path = words[1];
        match user {
            _ if path.ends_with(".json?view_key=c0ffee") => (200, LEADERBOARD.into()),
            None if path.ends_with("/input") => (
                400,
                "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n".into(),
            ),
            None if path == "/settings" || path.contains(".json") => (302, String::new()),
            None => (
                200,
                page("<p>To play, please identify yourself.</p>").replace("[Log Out]", "[Log In]"),
            ),
            Some(user) if path == "/settings" => {
                (200, page(&format!("<code>ownerproof-{user}-1-ab</code>")))
            }
            Some(user) if path.ends_with("/input") => (200, self.input.repeat(user + 1)),
            Some(_) if path.ends_with(".json") => (200, LEADERBOARD.into()),
            Some(_) if path.ends_with("/answer") => {
                (200, verdict(&self.judge(path.trim_end_matches("/answer"), words[2])))
            }
            Some(_) if path.ends_with("/self") => (
                200,
                page(
                    "<pre>Day  Time  Rank Score  Time Rank Score\n  2  &gt;24h  900 0  -  -  -\n  1  00:04:05  7 94  00:09:10  8 93</pre>",
                ),
            ),
            Some(_) if path.contains("/day/") => (200, self.puzzle(path)),
            Some(_) => {
                let day = |day, class| {
                    format!(
                        "<a class=\"calendar-day{day} {class}\"><span class=\"calendar-mark-verycomplete\">*</span></a>"
                    )
                };
                (
                    200,
                    page(
                        &[day(3, ""), day(2, "calendar-complete"), day(1, "calendar-verycomplete")]
                            .concat(),
                    ),
                )
            }
        }
    }

    fn puzzle(&self, path: &str) -> String {
        let accepted = |part: usize| {
            format!("<p>Your puzzle answer was <code>{}</code>.</p>", self.answers[part])
        };
        let success = "<p class=\"day-success\">Both parts of this puzzle are complete!</p>";
        let short = format!(
            "<p>You don't have enough stars to finish. You need {} more.</p>",
            self.stars_needed
        );
        let [one, two] = self.articles.each_ref().map(String::as_str);
        page(&match self.stars.get(path).unwrap_or(&0) {
            0 => one.to_owned(),
            1 => [one, &accepted(0), two, if self.stars_needed > 0 { &short } else { "" }].concat(),
            _ if is_last(path) => [one, &accepted(0), two, success].concat(),
            _ => [one, &accepted(0), two, &accepted(1), success].concat(),
        })
    }

    fn judge(&mut self, path: &str, form: &str) -> String {
        let (level, answer) = form.strip_prefix("level=").unwrap().split_once("&answer=").unwrap();
        let stars = self.stars.entry(path.to_owned()).or_default();
        if level != (*stars + 1).to_string() {
            return "You don't seem to be solving the right level.  Did you already complete it?"
                .into();
        }
        let is_final = is_last(path) && level == "2";
        let right = if is_final { "0" } else { &self.answers[*stars] };
        if answer == right {
            *stars += 1;
            return if is_final {
                "You've finished every puzzle in Advent of Code 2025!"
            } else {
                "That's the right answer!"
            }
            .into();
        }
        let hint = match (answer.parse::<i64>(), right.parse::<i64>()) {
            (Ok(answer), Ok(right)) => {
                format!("; your answer is too {}", if answer > right { "high" } else { "low" })
            }
            _ => String::new(),
        };
        format!("That's not the right answer{hint}.  Please wait one minute before trying again.")
    }
}

fn is_last(path: &str) -> bool {
    path == "/2025/day/12"
}
