//! The table of commands.

use crate::{
    arguments::{Arguments, Task},
    project::root,
    steps::{run, step},
    system, test,
    tools::{self, Tool},
    web::{self, FullScreen},
};
use anyhow::{Context, Result, bail, ensure};

const BENCH_PARTS: [&str; 6] = ["download", "frames", "stalls", "memory", "leaks", "cafe"];

pub const TASKS: &[Task] = &[
    Task {
        name: "play",
        operands: "",
        about: "Builds the web game, serves it on loopback and prints its address.",
        options: &[("--port PORT", "Without it: 8080, or any free port if that is taken.")],
        doing: "Building the web game. The first time compiles the engine, which takes minutes.",
        run: play,
    },
    Task {
        name: "test",
        operands: "[AREA]...",
        about: "Checks formatting, runs clippy and the linters, then every test. It needs Linux.\n\
                With `quick` or the names of areas, it runs only those. `list` prints the names.",
        options: &[],
        doing: "Testing. The first time compiles the engine, which takes many minutes.",
        run: |given| test::run(&given.operands),
    },
    Task {
        name: "soak",
        operands: "",
        about: "Runs the monkeys, the long journeys and the balance tests at their full length.",
        options: &[],
        doing: "Running the long tests.",
        run: |_| test::soak(),
    },
    Task {
        name: "art",
        operands: "",
        about: "Bakes data/art into the folder `baked`. Other commands do so when it has changed.",
        options: &[],
        doing: "Baking the art and the sounds.",
        run: |_| step("Baking", &mut Tool::Baker.built()?),
    },
    Task {
        name: "export",
        operands: "",
        about: "Writes the release site, ready for any static host.",
        options: &[
            ("--out DIR", "Where to write it. Files that an export did not write are left alone."),
            ("--content DIR", "The folder that holds the `data` to export, instead of this one."),
            ("--zip FILE", "Also writes the site as a zip, for a game portal."),
            ("--full-screen no", "Leaves out the full screen switch, which some portals forbid."),
        ],
        doing: "Exporting. The first time compiles the engine twice, which takes many minutes.",
        run: export,
    },
    Task {
        name: "bench",
        operands: "[OTHER]",
        about: "Plays the exported site in Chromium, and prints its download, speed and memory.\n\
                OTHER is another game's folder or address, to measure side by side.",
        options: &[
            ("--site DIR", "An export to measure, instead of making one."),
            ("--only PART", "Only download, frames, stalls, memory, leaks or cafe."),
        ],
        doing: "Benchmarking the release.",
        run: bench,
    },
    Task {
        name: "check",
        operands: "[SCENE]...",
        about: "Checks rooms and tables without a window, and prints one line for each fault.\n\
                Without a scene, it takes every room of the game.",
        options: &[],
        doing: "Checking the rooms, the tables and the menus.",
        run: |given| tools::check(&root(), &given.operands),
    },
    Task {
        name: "balance",
        operands: "[SCENE]...",
        about: "Has bots play rooms a thousand times, and reports how long they take.\n\
                It fails if an aim is missed. Without a scene, it takes every room of the game.",
        options: &[],
        doing: "Measuring the balance with bots.",
        run: |given| {
            tools::on_scenes("Letting the bots play", "balance", &root(), &given.operands)
                .context("the rooms did not pass")
        },
    },
    Task {
        name: "strip",
        operands: "[CLIP]...",
        about: "Draws the cat's clips as strips of frames, one PNG for each.\n\
                Without a clip, it draws them all.",
        options: &[
            ("--out DIR", "The folder to write to, instead of `strips`."),
            ("--room SCENE", "The room whose cat and stations perform, instead of the first."),
        ],
        doing: "Drawing clips as strips of frames.",
        run: |given| {
            let out = given.path("out").unwrap_or_else(|| "strips".into());
            tools::strip(&given.operands, &out, given.path("room"))
        },
    },
    Task {
        name: "clips",
        operands: "PREFAB...",
        about: "Moves the clips that a prefab holds into files of their own, with fewer keys.",
        options: &[],
        doing: "Moving clips into data/clips.",
        run: |given| tools::on_scenes("Writing the clips", "clips", &root(), &given.operands),
    },
    Task {
        name: "replay",
        operands: "FILE",
        about: "Plays a recording again on the rules. F9 or the settings hand one out.",
        options: &[],
        doing: "Replaying a recording.",
        run: |given| {
            run(Tool::Replayer.built()?.current_dir(std::env::current_dir()?).args(&given.operands))
        },
    },
    Task {
        name: "edit",
        operands: "[SCENE]...",
        about: "Opens the editor with code hot reload.",
        options: &[],
        doing: "Opening the editor. The first time compiles it, which takes many minutes.",
        run: |given| tools::edit(&given.operands),
    },
    Task {
        name: "reload",
        operands: "",
        about: "Rebuilds the scripts for a running editor or game that has hot reload.",
        options: &[],
        doing: "Rebuilding the scripts for hot reload.",
        run: |_| tools::build_scripts(),
    },
    Task {
        name: "setup",
        operands: "",
        about: "Installs the system libraries that the editor and the desktop game need.",
        options: &[],
        doing: "Looking for missing system libraries.",
        run: |_| system::install(system::DESKTOP),
    },
];

fn play(given: &Arguments) -> Result<()> {
    let port = given.all("port").last().map(|port| {
        let number = port.to_string_lossy().parse();
        number.with_context(|| format!("--port is {port:?}, but must be from 0 to 65535"))
    });
    web::play(port.transpose()?)
}

fn export(given: &Arguments) -> Result<()> {
    let out = given.path("out").context("--out DIR is missing: it says where to write the site")?;
    let content = given.path("content").unwrap_or_else(root);
    ensure!(content.join("data").is_dir(), "{} has no data folder", content.display());
    let button = match given.all("full-screen").last() {
        Some(word) if word == "no" => FullScreen::Hidden,
        Some(word) if word != "yes" => bail!("--full-screen takes yes or no, not {word:?}"),
        _ => FullScreen::Offered,
    };
    web::export(&content, &out, given.path("zip").as_deref(), button)?;
    println!("Exported to {}", out.display());
    Ok(())
}

fn bench(given: &Arguments) -> Result<()> {
    let mut parts: Vec<String> = given.all("only").map(|it| it.to_string_lossy().into()).collect();
    for part in &parts {
        let known = BENCH_PARTS.join(", ");
        ensure!(BENCH_PARTS.contains(&&**part), "--only is {part:?}, but must be one of {known}");
    }
    if parts.is_empty() {
        parts = BENCH_PARTS.map(Into::into).into();
    }
    web::bench(given.path("site"), given.operands.first().map(|it| it.as_os_str()), &parts)
}
