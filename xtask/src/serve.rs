//! Serving a site on loopback. Files are read as they are asked for, so a reload shows an edit.

use crate::site::Site;
use anyhow::{Context, Result};
use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    thread,
};

const USUAL_PORT: u16 = 8080;

/// One thread and one answer for each connection. tiny_http's shared pool can leave a request
/// waiting behind a browser's idle connections, which stalls the game as it loads.
pub fn serve(site: &Site, port: Option<u16>) -> Result<()> {
    let listen = |port| {
        TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot serve on port {port}"))
    };
    let listener = match port {
        Some(port) => listen(port)?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    println!("Play at http://{}/ (Ctrl+C stops the server)", listener.local_addr()?);
    thread::scope(|scope| {
        for connection in listener.incoming().flatten() {
            // A browser that leaves mid-download is no reason to stop.
            scope.spawn(|| answer(site, connection).ok());
        }
    });
    Ok(())
}

fn answer(site: &Site, mut connection: TcpStream) -> io::Result<()> {
    let lines = BufReader::new(&connection).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let path =
        site_path(head.first().and_then(|request| request.split(' ').nth(1)).unwrap_or_default());
    let (status, body) = match site.get(&path).map(fs::read) {
        Some(Ok(body)) => ("200 OK", body),
        _ => ("404 Not Found", Vec::new()),
    };
    let (media_type, length) = (media_type(&path), body.len());
    let headers = format!(
        "Content-Type: {media_type}\r\nContent-Length: {length}\r\nCache-Control: no-store\r\nConnection: close"
    );
    connection.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n").as_bytes())?;
    connection.write_all(&body)
}

fn site_path(url: &str) -> String {
    match url.split('?').next().unwrap_or_default().trim_start_matches('/') {
        "" => "index.html".into(),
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
    #[test]
    fn an_address_names_a_file_of_the_site() {
        assert_eq!(super::site_path("/?seed=1"), "index.html");
        assert_eq!(super::site_path("/data/my%20room.rgs?x"), "data/my room.rgs");
    }
}
