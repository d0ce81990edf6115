//! Serving a site on loopback. Each visit gathers it afresh, so a reload shows an edit.

use anyhow::{Context, Result};
use matchy_site::Site;
use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    sync::{Mutex, PoisonError},
    thread,
};

const USUAL_PORT: u16 = 8080;
const INDEX: &str = "index.html";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

pub fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot serve on port {port}"))
    };
    match port {
        Some(port) => bind(port),
        None => bind(USUAL_PORT).or_else(|_| bind(0)),
    }
}

/// One thread and one answer for each connection. tiny_http's shared pool can leave a request
/// waiting behind a browser's idle connections, which stalls the game as it loads.
pub fn serve(listener: TcpListener, gather: impl Fn() -> Result<Site> + Sync) -> Result<()> {
    let site = Mutex::new(gather()?);
    let read = |path: &str| {
        let mut site = site.lock().unwrap_or_else(PoisonError::into_inner);
        if path == INDEX {
            *site = gather()?;
        }
        Ok(site.get(path).and_then(|file| fs::read(file).ok()))
    };
    println!("Play at http://{}/ (Ctrl+C stops the server)", listener.local_addr()?);
    thread::scope(|scope| {
        for connection in listener.incoming().flatten() {
            // A browser that leaves mid-download is no reason to stop.
            scope.spawn(|| answer(connection, read).ok());
        }
    });
    Ok(())
}

fn answer(
    mut connection: TcpStream,
    read: impl Fn(&str) -> Result<Option<Vec<u8>>>,
) -> io::Result<()> {
    let lines = BufReader::new(&connection).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    // A browser opens connections ahead of need, and closes some unused.
    let Some(url) = head.first().and_then(|request| request.split(' ').nth(1)) else {
        return Ok(());
    };
    let path = site_path(url);
    let (status, media_type, body) = match read(&path) {
        Ok(Some(body)) => ("200 OK", media_type(&path), body),
        Ok(None) => ("404 Not Found", PLAIN_TEXT, Vec::new()),
        Err(error) => ("500 Internal Server Error", PLAIN_TEXT, format!("{error:#}").into()),
    };
    let length = body.len();
    let headers = format!(
        "Content-Type: {media_type}\r\nContent-Length: {length}\r\nCache-Control: no-store\r\nConnection: close"
    );
    connection.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n").as_bytes())?;
    connection.write_all(&body)
}

fn site_path(url: &str) -> String {
    match url.split('?').next().unwrap_or_default().trim_start_matches('/') {
        "" => INDEX.into(),
        path => percent_encoding::percent_decode_str(path).decode_utf8_lossy().into(),
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reload_takes_up_new_files_or_shows_why_it_cannot() {
        let folder = tempfile::tempdir().unwrap();
        let (root, listener) = (folder.path().to_owned(), listen(Some(0)).unwrap());
        let address = listener.local_addr().unwrap();
        let gather = move || {
            anyhow::ensure!(!root.join("bad.svg").exists(), "<b>bad.svg</b> is no picture");
            let files = fs::read_dir(&root)?.flatten();
            Ok(files.map(|it| (it.file_name().to_string_lossy().into(), it.path())).collect())
        };
        thread::spawn(move || serve(listener, gather));
        let get = |url: &str| {
            let mut connection = TcpStream::connect(address).unwrap();
            write!(connection, "GET {url} HTTP/1.1\r\n\r\n").unwrap();
            io::read_to_string(connection).unwrap()
        };
        let save = |name: &str| fs::write(folder.path().join(name), name).unwrap();
        assert!(get("/new.ron").starts_with("HTTP/1.1 404"));
        [INDEX, "new.ron"].into_iter().for_each(save);
        assert!(get("/").ends_with(INDEX) && get("/new.ron").ends_with("\r\n\r\nnew.ron"));
        save("bad.svg");
        let refusal = get("/");
        assert!(refusal.contains(PLAIN_TEXT) && refusal.ends_with("<b>bad.svg</b> is no picture"));
    }

    #[test]
    fn an_address_names_a_file_of_the_site() {
        assert_eq!(site_path("/?seed=1"), "index.html");
        assert_eq!(site_path("/data/my%20room.rgs?x"), "data/my room.rgs");
    }
}
