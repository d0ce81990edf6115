//! Every clip of every pool, played by the real scripts.

use fyrox::{
    core::algebra::Vector2,
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, base::BaseBuilder, graph::Graph, node::Node},
};
use image::imageops;
use matchy_cat::{
    PointerAction,
    content::{GENERATORS, PROGRESSION, ROOMS},
    scripts::{CareStation, Cat, PoolEntry},
    snapshot::Snapshot,
};
use matchy_rules::{Generator, Gift, Need, Phase, Reaction};
use matchy_sprites::{
    Picture,
    plane::{Placement, ancestry},
};
use matchy_tests::*;
use room_tools::strip::Studio;
use std::collections::BTreeMap;

/// Each generator's and station's pool by its id, the refusals as "refuse ID", and the "endings".
pub fn pools(project: &Project) -> BTreeMap<String, (Vec<Reaction>, f32)> {
    let generators: Vec<Generator> = room_tools::tables::read(project.root(), GENERATORS).unwrap();
    let mut pools: BTreeMap<_, _> =
        generators.into_iter().map(|it| (it.id, (it.reactions, it.duration.0))).collect();
    let mut graph = project.scene(FIRST_ROOM).graph;
    for station in graph.linear_iter().filter_map(|node| node.try_get_script::<CareStation>()) {
        let station = station.definition();
        pools.insert(format!("refuse {}", station.id), (station.refusals, 1.15));
        pools.insert(station.id, (station.successes, station.duration.0));
    }
    pools.insert("endings".into(), (script_mut::<Cat>(&mut graph, "Cat").ending_pool(), 0.0));
    pools
}

/// Films one reaction from its first frame to its last.
fn watch(play: &mut Play) -> (String, Vec<Snapshot>) {
    let clip = play.until(|now| now.reaction.is_some()).reaction.unwrap();
    let mut frames = play.film(|now| now.reaction.as_ref() != Some(&clip));
    frames.pop();
    (clip, frames)
}

/// Where each part of the rig and of the stations is, and how opaque.
fn pose(graph: &Graph) -> Vec<(String, [Vector2<f32>; 3], f32)> {
    let tops = [
        "Cat/Rig",
        "FoodStation/Body",
        "WaterStation/Body",
        "BrushStation/Body",
        "PlayStation/Body",
    ];
    // A script pulses each top itself.
    let parts = tops.map(|top| graph.traverse_iter(find(graph, top)).skip(1));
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
    let cat = graph[find(graph, "Cat")].try_get_script::<Cat>().unwrap();
    let steered = cat.mood_parts.iter().map(|part| &part.node).chain(cat.pupils.iter());
    moving.extend(steered.map(|&node| graph[node].name()));
    let idling = graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
    let idling = idling.filter_map(|player| player.animations().find_by_name_ref("idle"));
    let live = format!("{}station", now.station.id);
    let is_live = |node| ancestry(graph, node).any(|it| it.name().to_lowercase() == live);
    let swaying = idling.flat_map(|(_, clip)| clip.track_bindings().values().map(|it| it.target()));
    moving.extend(swaying.filter(|&node| is_live(node)).map(|node| graph[node].name()));
    for (part, rest) in pose(graph).iter().zip(rest).filter(|(it, _)| !moving.contains(&&*it.0)) {
        let drift = (0..3).map(|mark| part.1[mark].metric_distance(&rest.1[mark])).sum::<f32>();
        assert!(drift < 0.05 && part.2 == rest.2, "{} is astray after {after}", part.0);
    }
}

/// The game with every generator going for one tile of each of its colours.
fn bargain() -> Project {
    let project = Project::copy();
    let generators: Vec<Generator> = room_tools::tables::read(project.root(), GENERATORS).unwrap();
    for mut generator in generators {
        generator.costs.values_mut().for_each(|cost| cost.0 = 1);
        room_tools::tables::set_costs(project.root(), &generator.id, &generator.costs).unwrap();
    }
    project
}

#[test]
fn each_pool_is_large_enough_and_the_first_three_have_one_rare_routine() {
    for (name, (pool, _)) in pools(&Project::committed()) {
        let (rare, ordinary): (Vec<_>, Vec<_>) = pool.iter().partition(|it| it.duration.is_some());
        match name.as_str() {
            "endings" => assert!(rare.len() >= 3 && ordinary.is_empty()),
            "pat_head" | "food" | "refuse food" => {
                assert!(ordinary.len() >= 4 && rare.len() == 1);
                assert!(ordinary.iter().all(|it| it.weight > rare[0].weight));
            }
            _ => assert!(ordinary.len() >= 3, "{name}"),
        }
    }
}

/// Plays the reaction that has just been asked for, and checks it. Returns its clip.
fn audition(
    play: &mut Play,
    (pool, usual_seconds): &(Vec<Reaction>, f32),
    commits: usize,
) -> String {
    let (clip, frames) = watch(play);
    let reaction = pool.iter().find(|it| it.clip == clip).unwrap();
    let seconds = reaction.duration.map_or(*usual_seconds, |duration| duration.0);
    assert!((frames.len() as f32 * FRAME - seconds).abs() < 0.05, "{clip}: {}", frames.len());
    let numbers = |now: &Snapshot| (now.bank.clone(), now.willingness, now.needs.clone());
    let changes = frames.windows(2).filter(|pair| numbers(&pair[0]) != numbers(&pair[1]));
    assert_eq!(changes.count(), commits, "{clip}");
    clip
}

#[test]
fn every_clip_of_every_pool_commits_once_or_never_and_leaves_the_rig_at_rest() {
    let project = bargain();
    project.write(ROOMS, format!("[{FIRST_ROOM:?}]"));
    project.replace(PROGRESSION, "affection: 10,", "affection: 999,");
    let (pools, rest) = (pools(&project), pose(&project.scene(FIRST_ROOM).graph));
    let clips =
        pools.iter().flat_map(|(name, (pool, _))| pool.iter().map(move |it| (name, &it.clip)));
    let mut unseen: Vec<_> = clips.collect();
    let mut save = veteran(&project, Need::Hunger);
    save.unlocks.retain(|gift| *gift != Gift::Mischief);
    let mut play = Play::visit(&project, Setting::LANDSCAPE_MOUSE, &Storage::of(&save), 1);
    let (mut last, mut refusals) = (BTreeMap::new(), 0);
    for _ in 0..3000 {
        let now = play.settle();
        let lacks = |pool: &str| unseen.iter().any(|(name, _)| *name == pool);
        let mut affordable = now.generators.iter().filter(|generator| generator.enabled);
        let refusal = format!("refuse {}", now.station.id);
        let (pool, commits) = if unseen.is_empty() {
            return;
        } else if !now.choices.is_empty() {
            if let Some(choice) = now.choices.iter().find(|it| lacks(&it.id) && !it.chosen) {
                play.tap(centre(choice.rect));
            }
            play.operate("Go");
            play.wait(0.7);
            continue;
        } else if now.phase == Phase::Complete {
            ("endings", 0)
        } else if now.station.enabled {
            play.carry_cat_to_station();
            (now.station.id.as_str(), 1)
        } else if refusals < 6 && lacks(&refusal) {
            refusals += 1;
            play.until(|now| now.cat.doing == "Idling");
            play.carry_cat_to_station();
            (refusal.as_str(), 0)
        } else if let Some(generator) =
            affordable.clone().find(|it| lacks(&it.id)).or(affordable.next())
        {
            refusals = 0;
            play.tap(centre(generator.rect));
            (generator.id.as_str(), 1)
        } else {
            play.swap(best_swap(&now));
            continue;
        };
        let clip = audition(&mut play, &pools[pool], commits);
        assert_ne!(last.insert(pool.to_owned(), clip.clone()), Some(clip.clone()), "twice running");
        let is_this = |&(name, other): &(&String, &String)| name == pool && *other == clip;
        // The last care runs straight into an ending.
        if unseen.iter().any(is_this)
            && (pool == "endings" || play.snapshot().phase == Phase::Deciding)
        {
            assert_at_rest(&mut play, &rest, &clip);
            unseen.retain(|entry| !is_this(entry));
        }
        if pool == "endings" {
            play.tap(centre(play.snapshot().again_rect.unwrap()));
            play.step();
        }
    }
    panic!("never played: {unseen:?}");
}

#[test]
fn refusals_escalate_until_the_cat_is_charmed() {
    let refusals = pools(&Project::committed()).remove("refuse food").unwrap().0;
    let mut play = Play::as_authored(&bargain(), Setting::PORTRAIT_TOUCH);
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
        let faults = project.check(FIRST_ROOM).faults;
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
