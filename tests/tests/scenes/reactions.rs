//! Every clip of every pool, played by the real scripts.

use fyrox::{
    core::algebra::Vector2,
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, base::BaseBuilder, graph::Graph, node::Node},
};
use image::imageops;
use matchy_cat::{
    PointerAction,
    content::GENERATORS,
    scripts::{CareStation, Cat, PoolEntry},
    snapshot::Snapshot,
};
use matchy_rules::{Generator, Phase, Reaction};
use matchy_sprites::{Picture, plane::Placement};
use matchy_tests::*;
use room_tools::strip::Studio;

const FRAME: f32 = 1.0 / 60.0;

struct Pools {
    pats: Vec<Reaction>,
    refusals: Vec<Reaction>,
    feedings: Vec<Reaction>,
    endings: Vec<Reaction>,
}

fn pools(project: &Project) -> Pools {
    let generators: Vec<Generator> = room_tools::tables::read(project.root(), GENERATORS).unwrap();
    let mut graph = project.scene(FIRST_ROOM).graph;
    let station = script_mut::<CareStation>(&mut graph, "FoodStation").definition();
    Pools {
        pats: generators[0].reactions.clone(),
        refusals: station.refusals,
        feedings: station.successes,
        endings: script_mut::<Cat>(&mut graph, "Cat").ending_pool(),
    }
}

/// Films one reaction from its first frame to its last.
fn watch(play: &mut Play) -> (String, Vec<Snapshot>) {
    let clip = play.until(|now| now.reaction.is_some()).reaction.unwrap();
    let mut frames = play.film(|now| now.reaction.as_ref() != Some(&clip));
    frames.pop();
    (clip, frames)
}

/// Where each part of the rig and of the bowl is, and how opaque.
fn pose(graph: &Graph) -> Vec<(String, [Vector2<f32>; 3], f32)> {
    let parts = ["Cat/Rig", "FoodStation/Bowl"].map(|top| graph.traverse_iter(find(graph, top)));
    let part = |(_, node): (_, &Node)| {
        let marks = [[0.0, 0.0], [10.0, 0.0], [0.0, 10.0]];
        let marks = marks.map(|mark| Placement::in_parent(node).apply(mark.into()));
        (node.name().to_owned(), marks, node.cast::<Picture>().map_or(1.0, |it| *it.opacity))
    };
    parts.into_iter().flatten().map(part).collect()
}

/// At home, with every part that idling does not move just where the artist left it.
fn assert_at_rest(play: &mut Play, rest: &[(String, [Vector2<f32>; 3], f32)], after: &str) {
    play.until(|now| now.cat.doing == "Idling");
    play.wait(0.6);
    let now = play.until(|now| now.cat.doing == "Idling");
    assert!(play.position("Cat").metric_distance(&play.position("IdleAnchor")) < 0.01, "{after}");
    let graph = play.graph();
    let player = graph[find(graph, "Cat/Animations")].cast::<AnimationPlayer>().unwrap();
    let idle = player.animations().find_by_name_ref(&now.cat.clip).unwrap().1;
    let mut moving: Vec<_> =
        idle.track_bindings().values().map(|it| graph[it.target()].name()).collect();
    moving.extend(["Head", "PupilL", "PupilR"]);
    for (part, rest) in pose(graph).iter().zip(rest).filter(|(it, _)| !moving.contains(&&*it.0)) {
        let drift = (0..3).map(|mark| part.1[mark].metric_distance(&rest.1[mark])).sum::<f32>();
        assert!(drift < 0.05 && part.2 == rest.2, "{} is astray after {after}", part.0);
    }
}

/// The game with every generator going for one tile of each of its colours.
fn bargain() -> Project {
    let project = Project::copy();
    project.replace(GENERATORS, "RedFish: 6, YellowCupcake: 5", "RedFish: 1, YellowCupcake: 1");
    project
}

#[test]
fn each_pool_has_four_ordinary_reactions_and_one_rare_routine() {
    let pools = pools(&Project::committed());
    for pool in [pools.pats, pools.refusals, pools.feedings] {
        let (rare, ordinary): (Vec<_>, Vec<_>) = pool.iter().partition(|it| it.duration.is_some());
        assert!(ordinary.len() >= 4 && rare.len() == 1);
        assert!(ordinary.iter().all(|it| it.weight > rare[0].weight));
    }
    assert!(pools.endings.len() >= 3 && pools.endings.iter().all(|it| it.duration.is_some()));
}

#[test]
fn every_clip_of_every_pool_commits_once_or_never_and_leaves_the_rig_at_rest() {
    let project = bargain();
    let (pools, rest) = (pools(&project), pose(&project.scene(FIRST_ROOM).graph));
    let all = [&pools.pats, &pools.refusals, &pools.feedings, &pools.endings];
    let mut unseen: Vec<_> = all.into_iter().flatten().map(|it| it.clip.clone()).collect();
    let mut last = [const { String::new() }; 4];
    let mut play = Play::of(&project, Setting::LANDSCAPE_MOUSE);
    let mut refusals = 0;
    for _ in 0..1000 {
        let now = play.settle();
        let (pool, usual_seconds, commits) = if unseen.is_empty() {
            return;
        } else if now.phase == Phase::Complete {
            (3, 0.0, 0)
        } else if now.station.enabled {
            play.carry_cat_to_station();
            (2, 3.0, 1)
        } else if refusals < 6 && unseen.iter().any(|clip| clip.starts_with("refuse")) {
            refusals += 1;
            play.until(|now| now.cat.doing == "Idling");
            play.carry_cat_to_station();
            (1, 1.15, 0)
        } else if now.generators[0].enabled {
            play.tap_card();
            refusals = 0;
            (0, 2.2, 1)
        } else {
            play.swap(best_swap(&now));
            continue;
        };
        let (clip, frames) = watch(&mut play);
        let reaction = all[pool].iter().find(|it| it.clip == clip).unwrap();
        let seconds = reaction.duration.map_or(usual_seconds, |duration| duration.0);
        assert!((frames.len() as f32 * FRAME - seconds).abs() < 0.05, "{clip}: {}", frames.len());
        let numbers = |now: &Snapshot| (now.bank.clone(), now.willingness, now.needs.clone());
        let changes = frames.windows(2).filter(|pair| numbers(&pair[0]) != numbers(&pair[1]));
        assert_eq!(changes.count(), commits, "{clip}");
        assert_ne!(std::mem::replace(&mut last[pool], clip.clone()), clip, "twice running");
        // The last feeding runs straight into an ending.
        if unseen.contains(&clip) && (pool == 3 || play.snapshot().phase == Phase::Deciding) {
            assert_at_rest(&mut play, &rest, &clip);
            unseen.retain(|other| *other != clip);
        }
        if pool == 3 {
            play.tap(centre(play.snapshot().again_rect.unwrap()));
        }
    }
    panic!("never played: {unseen:?}");
}

#[test]
fn refusals_escalate_until_the_cat_is_charmed() {
    let refusals = pools(&Project::committed()).refusals;
    let mut play = Play::of(&bargain(), Setting::PORTRAIT_TOUCH);
    let temper_of_next = |play: &mut Play| {
        play.until(|now| now.cat.doing == "Idling");
        play.carry_cat_to_station();
        let clip = watch(play).0;
        refusals.iter().find(|it| it.clip == clip && it.duration.is_none()).map(|it| it.temper)
    };
    let mut tempers: Vec<_> = (0..6).filter_map(|_| temper_of_next(&mut play)).collect();
    tempers.dedup();
    assert_eq!(tempers, [0, 1, 3]);
    play.play_until(|now| now.willingness.0 > 0);
    assert_eq!(temper_of_next(&mut play), Some(0));
}

#[test]
fn a_refusal_is_over_in_time_unless_it_is_a_routine_that_the_player_keeps_watching() {
    for (duration, presses_after, lasts) in
        [(0.0, None, 1.2), (4.4, None, 4.4), (4.4, Some(0.3), 1.2), (4.4, Some(2.0), 2.0)]
    {
        let project = Project::copy();
        project.edit(FIRST_ROOM, |graph| {
            let faint = PoolEntry { clip: "refuse_faint".into(), duration, ..PoolEntry::default() };
            *script_mut::<CareStation>(graph, "FoodStation").refusals = vec![faint];
        });
        let mut play = Play::of(&project, Setting::LANDSCAPE_MOUSE);
        let rest = pose(&project.scene(FIRST_ROOM).graph);
        play.carry_cat_to_station();
        play.until(|now| now.reaction.is_some());
        let mut waited = 0.0;
        if let Some(seconds) = presses_after {
            play.wait(seconds - FRAME);
            play.point(PointerAction::Press, centre(play.snapshot().board_rect));
            waited = seconds;
        }
        let seconds = waited + (play.film(|now| now.reaction.is_none()).len() - 1) as f32 * FRAME;
        assert!(seconds > lasts - 0.04 && seconds < lasts + 0.02, "{seconds} for {lasts}");
        assert_at_rest(&mut play, &rest, "a cut refusal");
    }
}

#[test]
fn a_new_reaction_with_a_new_prop_needs_only_the_prefab_and_the_table() {
    let project = bargain();
    project.edit("data/prefabs/cat.rgs", |graph| {
        let mut hat =
            Picture::new(BaseBuilder::new().with_name("Hat"), "ui/heart", [9.0; 2].into());
        *hat.opacity = 0.0;
        let hat = graph.add_node(Node::new(hat));
        graph.link_nodes(hat, find(graph, "Head"));
        let (hand, player) = (find(graph, "Hand"), find(graph, "Animations"));
        let clips = graph[player].cast_mut::<AnimationPlayer>().unwrap().animations_mut();
        let mut clip = clips.find_by_name_ref("pat_melt").unwrap().1.clone();
        clip.set_name("pat_hat");
        for binding in clip.track_bindings_mut().values_mut().filter(|it| it.target() == hand) {
            binding.set_target(hat);
        }
        clips.add(clip);
    });
    project.replace(GENERATORS, "reactions: [", r#"reactions: [(clip: "pat_hat", weight: 999),"#);
    let mut play = Play::of(&project, Setting::LANDSCAPE_MOUSE);
    play.afford_the_pat();
    play.tap_card();
    play.wait(1.0);
    assert_eq!((play.snapshot().reaction.as_deref(), play.alpha("Hat")), (Some("pat_hat"), 255));
    assert_eq!(play.settle().willingness.0, 10);
}

#[test]
fn a_routine_that_is_too_long_and_a_temper_outside_a_refusal_are_refused() {
    for (entry, cause) in [("duration: 6.5", "from 0.1 to 6"), ("temper: 2", "only refusals")] {
        let project = Project::copy();
        project.replace(GENERATORS, "duration: 4.6", entry);
        let faults = room_tools::check(project.root(), FIRST_ROOM.as_ref(), None).faults;
        assert!(faults[0].to_string().contains(cause) && faults[0].cause.contains("pat_ascend"));
    }
}

#[test]
fn any_clip_can_be_drawn_as_a_strip() {
    let mut studio = Studio::open(Project::committed().root(), None).unwrap();
    let first = studio.strip("eat_toss").unwrap();
    let frame = |index: u32| imageops::crop_imm(&first, 290 * index, 0, 280, 280).to_image();
    assert!((1..6).all(|index| frame(index) != frame(index - 1)));
    assert!(studio.strip("refuse_faint").unwrap() != first);
    assert!(studio.strip("eat_toss").unwrap() == first, "one strip leaves nothing for the next");
    assert!(studio.strip("eat_tos").unwrap_err().cause.contains("eat_toss"));
}
