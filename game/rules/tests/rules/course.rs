//! The lessons, the days, today's board and the household, with the game's own tables.

use crate::support::*;
use matchy_rules::{balance::Tour, *};

fn course() -> Course {
    Course::new(
        table::parse(include_bytes!("../../../../data/tables/board.ron")).unwrap(),
        table::parse(include_bytes!("../../../../data/tables/days.ron")).unwrap(),
        table::parse(include_bytes!("../../../../data/tables/home.ron")).unwrap(),
    )
}

struct Player {
    save: Save,
    room: Setup,
    catalogue: Catalogue,
    course: Course,
}

impl Player {
    fn new() -> Self {
        let (mut room, catalogue) = (setup(), catalogue());
        room.generators = catalogue.generators[..1].to_vec();
        for need in [Need::Thirst, Need::Hygiene, Need::Play] {
            room.stations.push(Station { id: need.to_string(), need, ..room.stations[0].clone() });
        }
        Self { save: Save::new(Mood(50)), room, catalogue, course: course() }
    }

    fn after(wins: u32) -> Self {
        let mut player = Self::new();
        (0..wins).for_each(|_| drop(player.win()));
        player
    }

    fn check_in(&self) -> FullCheckIn {
        self.save.check_in_on(
            RoomSetup { setup: &self.room, rack: 3 },
            None,
            &self.catalogue,
            &self.course,
        )
    }

    fn start(&self, seed: u64) -> Challenge {
        let FullCheckIn { check_in, rules, seed: own, .. } = self.check_in();
        let opening = StartingPoint { seed: own.unwrap_or(seed), ..check_in.opening };
        Challenge::with_rules(check_in.setup, rules, opening).unwrap()
    }

    fn win(&mut self) -> Winnings {
        let mut game = self.start(self.save.affection.into());
        follow_hints(&mut game, usize::MAX);
        self.save.record(&game);
        self.save.win_on(&game, &self.catalogue, &self.course)
    }
}

/// Returns the events of each swap, up to so many.
fn follow_hints(game: &mut Challenge, most: usize) -> Vec<Vec<Event>> {
    let mut swaps = Vec::new();
    while let Some(hint) = game.hint().filter(|_| swaps.len() < most) {
        let (is_swap, events) = (matches!(hint, Hint::Swap(_)), decide(game, hint.into()));
        swaps.extend(is_swap.then_some(events));
        game.apply(&Command::Finish).ok();
    }
    swaps
}

#[test]
fn the_first_win_takes_at_most_twenty_swaps_on_any_seed_and_one_pat_pays_for_a_feeding() {
    let player = Player::new();
    let game = player.start(0);
    assert_eq!(game.setup().live_station().unwrap().cost, game.setup().generators[0].reward);
    assert_eq!((game.jar(), game.scheme(), game.tally()), (None, None, None));
    let most = (0..500).map(|seed| follow_hints(&mut player.start(seed), 99).len()).max();
    assert!(most <= Some(20), "{most:?}");
}

#[test]
fn toys_cards_helpers_score_map_and_tricks_come_one_at_a_time() {
    let (mut player, mut arrivals, mut tricks) = (Player::new(), Vec::new(), Vec::new());
    let mut known = [0, 1, 0, 0, 0];
    for wins in 0..19 {
        let FullCheckIn { check_in, rules, stage, .. } = player.check_in();
        let cards =
            player.save.generators(RoomSetup { setup: &player.room, rack: 3 }, &player.catalogue);
        let now = [
            rules.toys.len(),
            cards.len(),
            stage.has_helpers.into(),
            stage.has_score.into(),
            stage.has_map.into(),
        ];
        for (name, (old, new)) in
            ["toy", "card", "helper", "score", "map"].iter().zip(known.iter().zip(now))
        {
            assert!(new <= old + 1);
            arrivals.extend((new > *old).then(|| format!("{wins} {name}")));
        }
        let played = check_in.setup.mischief.iter().flat_map(|it| &it.tricks).map(|it| it.kind);
        let new = Vec::from_iter(played.clone().filter(|kind| !tricks.contains(kind)));
        assert!(new.is_empty() || played.count() == 1, "{new:?} is not alone");
        tricks.extend(new);
        known = now;
        player.win();
    }
    assert_eq!(
        arrivals.join(", "),
        "1 toy, 2 card, 3 helper, 4 score, 5 toy, 5 map, 6 card, 9 toy, 12 card, 14 card"
    );
    assert_eq!(tricks.len(), 6);
    assert_eq!(
        (&player.save.coat, &player.save.accessory),
        (&None, &None),
        "outfits are only offered"
    );
}

#[test]
fn the_first_hint_of_a_toys_lesson_or_day_makes_that_toy() {
    for (wins, day, toy) in [
        (1, None, ToyKind::Laser),
        (5, None, ToyKind::Catnip),
        (9, None, ToyKind::Feather),
        (5, Some("green_paws"), ToyKind::Catnip),
        (9, Some("moulting"), ToyKind::Feather),
    ] {
        let mut player = Player::after(wins);
        if let Some(day) = day {
            player.save.helpers.set_out(
                &Outing::Replay(day.into()),
                &player.catalogue,
                &player.course,
            );
        }
        let makes_it = |&seed: &u64| {
            let mut game = player.start(seed);
            game.apply(&game.hint().unwrap().into()).unwrap();
            game.resolving().unwrap().waves[0]
                .left
                .iter()
                .any(|it| it.1.toy().is_some_and(|it| it.kind() == toy))
        };
        let shown = (0..100).filter(makes_it).count();
        assert!(shown >= 90, "{toy} on {day:?}: {shown} in 100");
    }
}

#[test]
fn a_new_helper_takes_a_free_seat_and_fires_within_three_swaps() {
    let mut player = Player::after(3);
    assert_eq!(player.save.helpers.deck, ["dot"]);
    let fires = |player: &Player, id: &str| {
        let is_shown = |seed| {
            follow_hints(&mut player.start(seed), 3)
                .concat()
                .contains(&Event::HelperFired(id.into()))
        };
        (0..10).all(is_shown)
    };
    assert!(fires(&player, "dot"));
    (0..2).for_each(|_| drop(player.win()));
    player.save.helpers.enter("house_cat", &player.catalogue);
    (0..2).for_each(|_| drop(player.win()));
    assert_eq!(player.save.helpers.deck, ["dot", "finn", "duchess"]);
    assert!(fires(&player, "finn") && fires(&player, "duchess"));
}

#[test]
fn a_new_card_is_strong_in_its_first_challenge_and_the_best_set_is_chosen() {
    for (wins, card) in
        [(2, "scratch_chin"), (6, "wiggle_mouse"), (12, "roll_ball"), (14, "offer_box")]
    {
        let mut player = Player::after(wins);
        let (need, room) =
            (player.check_in().check_in.setup.need, RoomSetup { setup: &player.room, rack: 3 });
        assert!(player.save.advise_loadout(need, room, &player.catalogue, &player.course));
        assert!(
            !player.save.advise_loadout(need, room, &player.catalogue, &player.course),
            "only once"
        );
        let generator = player.catalogue.generator(card).unwrap();
        assert_eq!(Some(&generator.reward_for(need)), generator.suits.values().max(), "{card}");
        assert!(player.save.loadout.contains(&card.into()), "{card} in {:?}", player.save.loadout);
    }
}

#[test]
fn every_reward_and_cost_is_a_whole_or_half_heart() {
    let (catalogue, course) = (catalogue(), course());
    let rewards = catalogue.generators.iter().flat_map(|it| it.suits.values().chain([&it.reward]));
    let plans = course
        .all_days(&catalogue)
        .map(|it| &it.2.plan)
        .chain(course.board.lessons.iter().map(|it| &it.plan));
    let mut amounts =
        rewards.chain(&catalogue.progression.stubbornness).chain(plans.flat_map(|it| &it.cost));
    assert_eq!(amounts.find(|amount| amount.0 % 5 != 0), None);
}

#[test]
fn forty_days_each_have_their_own_board_and_ask_only_for_what_the_player_has_met() {
    let mut player = Player::after(5);
    assert_eq!(
        (player.course.board_fault(&player.catalogue), player.course.day_fault(&player.catalogue)),
        (None, None)
    );
    let mut layouts = Vec::new();
    for level in player.catalogue.levels.clone() {
        player.save.helpers.enter(&level.id, &player.catalogue);
        for _ in &level.days {
            let FullCheckIn { check_in, rules, day, .. } = player.check_in();
            let cards = check_in.setup.generators.iter().map(|it| Gift::Generator(it.id.clone()));
            for gift in cards.chain([Gift::Need(check_in.setup.need)]) {
                assert!(
                    player.save.has(&gift, &player.catalogue.progression),
                    "{gift:?} on {day:?}"
                );
            }
            assert!(!layouts.contains(&rules.layout));
            layouts.push(rules.layout);
            let result = player.win().day.unwrap();
            assert_eq!(player.save.household.paws[&day.unwrap().id], result.paws);
        }
    }
    assert_eq!((layouts.len(), player.save.helpers.owned.len()), (40, 20));
}

#[test]
fn the_bots_meet_every_aim_on_every_lesson_and_day() {
    let Player { room, catalogue, course, .. } = Player::new();
    let tour = Tour::of(RoomSetup { setup: &room, rack: 3 }, &catalogue, &course, 30).unwrap();
    assert_eq!(tour.shortfalls(), [""; 0], "{tour}");
}

#[test]
fn paws_go_by_turns_a_replay_keeps_the_best_and_leaves_the_run_alone() {
    let mut player = Player::after(5);
    let day = player.course.days_of("house_cat")[0].clone();
    let (three, two) = day.paws;
    assert_eq!(
        [three, three + 1, two, two + 1, 999].map(|turns| day.paws_for(turns)),
        [3, 2, 2, 1, 1]
    );
    assert_eq!(
        [0, three + 1, two + 1].map(|turns| day.turns_left(turns)),
        [Some(three), Some(two - three - 1), None]
    );
    player.save.helpers.enter("house_cat", &player.catalogue);
    player.win();
    let run = player.save.helpers.runs["house_cat"].clone();
    player.save.household.paws.insert(day.id.clone(), 3);
    player.save.helpers.set_out(&Outing::Replay(day.id.clone()), &player.catalogue, &player.course);
    let mut game = player.start(1);
    while game.turns_used() <= two {
        let lowest = game.moves().last().unwrap();
        decide(&mut game, Command::Swap(lowest));
    }
    follow_hints(&mut game, usize::MAX);
    let result = player.save.win_on(&game, &player.catalogue, &player.course).day.unwrap();
    assert_eq!((result.paws, result.spare_turns, player.save.household.paws[&day.id]), (1, 0, 3));
    let helpers = &player.save.helpers;
    assert_eq!(
        (&helpers.playing, Vec::from_iter(helpers.runs.values()), &helpers.victory),
        (&None, vec![&run], &None)
    );
}

#[test]
fn a_player_who_dawdles_before_the_last_care_scores_less() {
    let mut player = Player::after(9);
    player.save.helpers.set_out(
        &Outing::Replay("two_shelves".into()),
        &player.catalogue,
        &player.course,
    );
    for seed in 0..20 {
        let mut game = player.start(seed);
        let is_last_care = |game: &Challenge| {
            matches!(game.hint(), Some(Hint::Care(_)))
                && game.need() <= game.setup().stations[0].reduction
        };
        while !is_last_care(&game) {
            let next = game.hint().unwrap().into();
            decide(&mut game, next);
            game.apply(&Command::Finish).ok();
        }
        let score_after = |turns: u32| {
            let mut game = game.clone();
            let end = game.turns_used() + turns;
            while game.turns_used() < end {
                let swap = Command::Swap(game.helpful_swap().unwrap());
                decide(&mut game, swap);
                game.apply(&Command::Finish).ok();
            }
            follow_hints(&mut game, usize::MAX);
            game.tally().unwrap().points
        };
        let scores = [0, 1, 3, 8].map(score_after);
        assert!(scores.is_sorted_by(|a, b| a >= b), "seed {seed}: {scores:?}");
    }
}

#[test]
fn todays_board_is_the_same_for_everyone_and_another_tomorrow() {
    const NOON: u64 = 1_798_718_400;
    let board = |player: &mut Player, now, seed| {
        player.save.helpers.set_out(
            &Outing::Daily(Outing::number_at(now)),
            &player.catalogue,
            &player.course,
        );
        let game = player.start(seed);
        (game.board().clone(), game.setup().clone(), game.deck().count())
    };
    let (mut novice, mut veteran) = (Player::after(9), Player::after(16));
    assert!(!Player::after(8).check_in().stage.has_daily && novice.check_in().stage.has_daily);
    let today = board(&mut novice, NOON, 1);
    assert_eq!((&today, today.2), (&board(&mut veteran, NOON + 40_000, 2), 0));
    assert_ne!(today.0, board(&mut veteran, NOON + 44_000, 2).0);
    assert_eq!(Vec::from_iter(veteran.save.helpers.runs.keys()), ["today:32"]);
    let result = novice.win().day;
    assert_eq!((&novice.save.household.daily, novice.save.household.paws.len()), (&result, 0));
}

#[test]
fn a_returning_player_keeps_their_gifts_tricks_and_levels() {
    let mut player = Player::new();
    let old = r#"(version: 3, needs: {}, mood: 50, guidance_seen: true, settings: SETTINGS, affection: 3,
        unlocks: [Need(Thirst), Generator("scratch_chin"), Mischief], loadout: [], coat: None,
        accessory: None, album: [], clock: None, last_need: None, room: None, under_way: None)"#;
    let old = old.replace("SETTINGS", &table::to_text(&Settings::default()).unwrap());
    player.save = Save::parse(old.as_bytes()).unwrap();
    for _ in 0..3 {
        let setup = player.check_in().check_in.setup;
        assert_eq!((setup.mischief.unwrap().tricks.len(), setup.generators.len()), (6, 2));
        player.win();
    }
    assert!(player.save.has(&Gift::Need(Need::Thirst), &player.catalogue.progression));
    player.save.helpers.bests.insert("house_cat".into(), Points(1));
    assert_eq!(
        player.save.paws(&player.catalogue, &player.course),
        2,
        "a paw for each day won before"
    );
    assert!(player.save.helpers.is_open("garden_party", &player.catalogue.levels));
}

#[test]
fn a_piece_of_furniture_stands_at_one_anchor_and_keepsakes_come_once_each() {
    let (mut household, home) = (Household::default(), course().home);
    for (anchor, piece) in
        [("floor", Some("rug")), ("corner", Some("basket")), ("corner", Some("rug"))]
    {
        household.furnish(anchor, piece);
    }
    assert_eq!(household.furniture, [("corner".into(), "rug".into())].into());
    let found = Vec::from_iter(std::iter::from_fn(|| household.find_keepsake(&home)));
    assert_eq!(found, home.keepsakes);
    assert_eq!(
        [0, 1, 8, 99].map(|wins| home.bond(wins).map(|it| &*it.id)),
        [None, Some("wary"), Some("warm"), Some("devoted")]
    );
}
