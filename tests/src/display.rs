//! A private X display, for the editor and the desktop game.

use std::{
    ffi::OsStr,
    fs::File,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

/// Only a hang takes this long: software GL on a busy machine is slow.
const PATIENCE: Duration = Duration::from_secs(240);

/// A process that is stopped when the test ends.
pub struct Running(pub Child);

impl Running {
    /// Whether any of its threads wants the processor, and how long they have all had it.
    fn activity(&self) -> (bool, u64) {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap().flatten();
        let stats = threads.filter_map(|it| std::fs::read_to_string(it.path().join("stat")).ok());
        stats.fold((false, 0), |(is_busy, ticks), stat| {
            // The state, then user and system time.
            let fields: Vec<_> = stat.rsplit(") ").next().unwrap().split(' ').collect();
            let own: u64 = fields[11..=12].iter().map(|it| it.parse::<u64>().unwrap()).sum();
            (is_busy || ["R", "D"].contains(&fields[0]), ticks + own)
        })
    }
}

/// Filling a window takes software GL many times longer than the program takes to make the frame, and
/// no test reads a pixel. So the windows stay blank, unless `DRAW` is set.
fn is_drawing() -> bool {
    std::env::var_os("DRAW").is_some()
}

/// Where tests leave their pictures.
pub fn screenshot_folder() -> PathBuf {
    let folder = std::env::var_os("SCREENSHOTS")
        .map_or_else(|| std::env::temp_dir().join("matchy-cat-screenshots"), PathBuf::from);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Display {
    name: String,
    processes: [Running; 2],
}

fn spawn(command: &mut Command) -> Running {
    let program = command.get_program().to_owned();
    Running(
        command
            .spawn()
            .unwrap_or_else(|error| panic!("{program:?}: {error}. `cargo xtask test` installs it")),
    )
}

impl Display {
    pub fn start(width: u32, height: u32) -> Self {
        let screen = format!("{width}x{height}x24");
        let mut xvfb = Command::new("Xvfb");
        let mut server = spawn(
            xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", &screen])
                .stdout(Stdio::piped()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let name = format!(":{number}");
        // Without a window manager, the editor never gets the focus and stays black.
        let manager = spawn(
            Command::new("openbox")
                .env("DISPLAY", &name)
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        let display = Self { name, processes: [manager, server] };
        Self::wait_for("the window manager", || display.xdotool(&["get_desktop"]));
        display
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Starts a program in a folder, with its output going to `output.log` there.
    pub fn launch(&self, program: &str, arguments: &[&str], folder: &Path) -> Running {
        let log = File::create(folder.join("output.log")).unwrap();
        spawn(
            self.command(program)
                .envs((!is_drawing()).then_some(("LP_NO_RAST", "1")))
                .args(arguments)
                .current_dir(folder)
                .stdout(log.try_clone().unwrap())
                .stderr(log),
        )
    }

    /// What xdotool prints, if it succeeds.
    pub fn xdotool(&self, arguments: &[&str]) -> Option<String> {
        let output = self.command("xdotool").args(arguments).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Waits until a program and its display have left the processor alone for a moment, or until it
    /// `has_caught_up` although it stays busy.
    pub fn wait_until_idle(&self, program: &Running, has_caught_up: impl Fn() -> bool) {
        let (mut before, mut calm) = (None, 0);
        Self::wait_for("the program to be idle", || {
            let now = [program, &self.processes[0], &self.processes[1]].map(Running::activity);
            let is_calm = before.replace(now) == Some(now) && !now.iter().any(|it| it.0);
            calm = if is_calm { calm + 1 } else { 0 };
            (calm == 2 || has_caught_up()).then_some(())
        });
    }

    /// Takes none of a blank window.
    pub fn screenshot(&self, name: &str) {
        if !is_drawing() {
            return;
        }
        let file = screenshot_folder().join(name).with_extension("png");
        assert!(
            self.command("scrot")
                .arg("--overwrite")
                .arg(file)
                .status()
                .expect("`cargo xtask test` installs scrot")
                .success()
        );
    }

    /// The id of the window whose title matches, once there is one.
    pub fn window(&self, title: &str) -> String {
        Self::wait_for(title, || {
            self.xdotool(&["search", "--onlyvisible", "--limit", "1", "--name", title])
        })
    }

    #[track_caller]
    pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = attempt() {
                return found;
            }
            assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
            sleep(Duration::from_millis(40));
        }
    }
}
