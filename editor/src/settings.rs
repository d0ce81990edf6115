//! The editor's settings that this project depends on.

use fyroxed_base::settings::Settings;
use matchy_cat::Start;

/// Saves them, because the editor reads its file as it starts and builds its menus from that.
pub fn suit_project() -> Settings {
    let mut settings = Settings::load().unwrap_or_default();
    adjust(&mut settings);
    settings.force_save();
    settings
}

/// Has the Play button hand the game the flags for a point in it.
pub fn start_play_at(settings: &mut Settings, start: &Start) {
    let flags = [
        ("--stage", Some(start.stage.to_string())),
        ("--need", start.need.map(|need| need.to_string())),
        ("--day", start.day.clone()),
        ("--cafe-day", start.cafe_day.map(|day| day.to_string())),
    ];
    let flags = flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten();
    // The first is this project's own, which is made afresh as the editor starts.
    if let Some(command) = settings.build.profiles.first_mut().map(|it| &mut it.run_command) {
        let for_cargo = command.args.iter().take_while(|&word| word != "--").cloned();
        command.args = for_cargo.chain(["--".into()]).chain(flags).collect();
        command.skip_passthrough_marker = true;
    }
}

fn adjust(settings: &mut Settings) {
    // Flat rooms have no use for lighting effects, and a grid of single pixels is noise.
    let quality = &mut settings.graphics.quality;
    (quality.use_ssao, quality.light_scatter_enabled) = (false, false);
    settings.graphics.draw_grid = false;
    settings.debugging.show_bounds = false;
    // It warns of a prefab's links to its own parts. Check Room finds the links that matter.
    settings.general.show_node_removal_dialog = false;
    // Play must build the same kind of game as this editor, or cargo would rebuild it each time.
    let Some(mut profile) =
        fyroxed_base::settings::build::BuildSettings::default().profiles.into_iter().next()
    else {
        return;
    };
    if cfg!(feature = "hot-reload") {
        profile.name = "Hot reload".into();
        let words = |line: &str| line.split(' ').map(String::from).collect();
        profile.run_command.args = words("run --package executor --features hot-reload");
        for command in &mut profile.build_commands {
            command.args = words("build --package matchy-dylib --features hot-reload");
        }
    }
    // The editor shows whatever cargo says as an error.
    profile.run_command.args.insert(1, "--quiet".into());
    let profiles = &mut settings.build.profiles;
    // The stock hot-reload profiles name packages that this project does not have.
    profiles.retain(|other| {
        other.name != profile.name && !other.name.ends_with("(HR)") && other.name != "Hot reload"
    });
    profiles.insert(0, profile);
    settings.build.selected_profile = 0;
}
