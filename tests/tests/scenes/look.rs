use matchy_rules::*;
use matchy_tests::*;
#[test]
fn look() {
    let project = Project::committed();
    let spec = std::env::var("LOOK").unwrap_or_default();
    let mut painter = None;
    for (n, item) in spec.split_whitespace().enumerate() {
        // room,w,h,need,day,wait
        let f: Vec<_> = item.split(',').collect();
        let mut save = collector(&project, &["magpie", "dash", "dot"]);
        save.needs
            .iter_mut()
            .for_each(|(need, level)| level.0 = if need.to_string() == f[3] { 90 } else { 0 });
        save.room = Some(format!("data/rooms/{}.rgs", f[0]));
        save.accessory = Some("party_hat".into());
        save.affection = 0.max(30);
        save.household.furnish("floor", Some(f.get(6).unwrap_or(&"rug")));
        save.household.furnish("corner", Some("cat_tree"));
        if !f[4].is_empty() {
            let course = room_tools::course(project.root()).unwrap();
            save.helpers.set_out(&Outing::Replay(f[4].into()), &project.catalogue(), &course);
        }
        let setting = Setting {
            size: [f[1].parse().unwrap(), f[2].parse().unwrap()],
            ..Setting::PORTRAIT_TOUCH
        };
        let mut play = Play::visit(&project, setting, &Storage::of(&save), 1);
        play.keep_the_loadout();
        for _ in 0..3 {
            play.decide();
            play.settle();
        }
        match f[5] {
            "win" => {
                play.play_until(|now| now.phase == Phase::Complete);
                play.wait(4.0)
            }
            "use" => {
                play.wait(8.0);
                play.until(|now| now.cat.clip.starts_with("use_"));
                play.wait(1.5)
            }
            _ => {
                play.until(|now| now.cat.clip.starts_with("want_"));
                play.wait(1.2)
            }
        }
        let painter = painter.get_or_insert_with(|| project.painter(&play.atlas));
        play.picture(painter, 1.0).save(format!("/tmp/look/{n:02}.png")).unwrap();
    }
}
