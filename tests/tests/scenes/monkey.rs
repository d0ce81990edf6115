//! Random pointer, resize and visibility events, the same on every run.

use fyrox::core::algebra::Vector2;
use matchy_cat::{
    Direction::{Down, Left, Right, Up},
    Intent::{Accept, Arrow, Back, FocusNext, FocusPrevious, Stick},
    PointerAction::*,
    PointerId,
    snapshot::Snapshot,
};
use matchy_rules::Phase;
use matchy_tests::*;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

const EVENTS_BETWEEN_RESTS: usize = 5000;
const POINTERS: [PointerId; 3] = [PointerId::Finger(7), PointerId::Finger(8), PointerId::Mouse];

struct Monkey {
    random: Pcg32,
    play: Play,
    last_frame: Snapshot,
    /// How many swaps, generators and cares it has brought about.
    tally: [usize; 3],
}

impl Monkey {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Mostly things that can be touched, or it would hardly ever play.
    fn place(&mut self) -> Vector2<f32> {
        let now = self.last_frame.clone();
        let swap = best_swap(&now);
        let mut rects = vec![now.cat_rect, now.station.drop_rect];
        match self.below(20) {
            0 => return Vector2::repeat(self.pick(&[f32::NAN, f32::INFINITY, -1e30])),
            1..4 => {
                return Vector2::new(self.below(1000), self.below(1000)).cast().add_scalar(-99.0);
            }
            4..12 => return cell_centre(&now, self.pick(&[swap.from, swap.to])),
            12 => rects.extend(now.controls.values().chain(now.choices.iter().map(|it| &it.rect))),
            13..16 => {
                rects = now.generators.iter().map(|it| it.rect).chain(now.again_rect).collect()
            }
            16 => rects.extend(now.seats.iter().map(|seat| seat.rect)),
            _ => {}
        }
        rects.extend(now.menu.iter().flat_map(|menu| menu.buttons.values()));
        centre(self.pick(&rects))
    }

    fn act(&mut self) {
        // The audit is of the cat's game, and the café has a monkey of its own. Each room has a door.
        let door = find(self.play.graph(), "CafeDoor");
        self.play.graph_mut()[door].set_visibility(false);
        match self.below(200) {
            0 => {
                let size = [self.below(1200) as f32, self.below(1200) as f32];
                self.play.resize(size);
                self.audit();
            }
            1 => {
                let is_hidden = self.below(2) == 0;
                self.play.game().set_hidden(is_hidden);
            }
            2..14 => {
                let way = self.pick(&[Up, Down, Left, Right]);
                let intents = [Arrow(way), Stick(way), FocusNext, FocusPrevious, Accept, Back];
                let intent = intents[self.below(intents.len())].clone();
                self.play.game().intend(intent);
            }
            _ => {
                let pointer = POINTERS[self.pick(&[0, 0, 0, 0, 0, 0, 1, 2])];
                let action =
                    self.pick(&[Press, Press, Move, Move, Release, Release, Release, Cancel]);
                let place = self.place();
                self.play.game().point(pointer, action, place);
            }
        }
        // Several events often fall in one frame.
        if self.below(5) < 2 {
            self.play.step();
            self.audit();
        }
    }

    /// Every change since the last frame must be a swap's, or a purchase paid in full.
    fn audit(&mut self) {
        let before = std::mem::replace(&mut self.last_frame, self.play.snapshot());
        let now = &self.last_frame;
        assert_eq!(self.play.storage.contents().fault, None);
        assert!(now.bank.iter().all(|(colour, held)| *held <= now.bank_cap[colour]));
        assert_eq!((&now.shown.bank, now.shown.willingness), (&now.bank, now.willingness));
        if now.seed != before.seed {
            return;
        }
        let need = |frame: &Snapshot| frame.needs[&frame.active_need].0;
        let gain = |colour| i64::from(now.bank[colour].0) - i64::from(before.bank[colour].0);
        let is_unchanged = (now.willingness, need(now)) == (before.willingness, need(&before));
        if now.willingness > before.willingness {
            let id = &before.interaction.as_ref().unwrap().id;
            let card = before.generators.iter().find(|card| card.id == *id).unwrap();
            let cost = |colour| card.costs.get(colour).map_or(0, |cost| i64::from(cost.0));
            assert!(now.bank.keys().all(|colour| gain(colour) == -cost(colour)));
            assert!(now.willingness.0 - before.willingness.0 <= card.reward.0);
            assert_eq!(need(now), need(&before));
            self.tally[1] += 1;
        } else if need(&before) == 0 {
            assert!(is_unchanged || (now.phase, now.willingness.0) == (Phase::Complete, 0));
        } else if !is_unchanged {
            assert_eq!(now.willingness.0 + before.station.cost.0, before.willingness.0);
            assert_eq!(need(now), need(&before).saturating_sub(before.station.reduction.0));
            assert_eq!(now.bank, before.bank);
            self.tally[2] += 1;
        } else if now.bank.keys().any(|colour| gain(colour) > 0) {
            assert!(before.phase == Phase::Resolving && now.bank.keys().all(|it| gain(it) >= 0));
            self.tally[0] += 1;
        } else if now.bank != before.bank {
            assert_eq!(before.phase, Phase::Mischief, "colours vanished");
        }
    }

    /// Lets go of everything. A sensible player must then be able to carry on.
    fn rest(&mut self) {
        for pointer in POINTERS {
            self.play.game().point(pointer, Release, Vector2::repeat(-1.0));
        }
        self.play.game().set_hidden(false);
        self.play.resize(Setting::PORTRAIT_TOUCH.size);
        self.play.wait(5.0);
        // Twice more than any trail of sheets is long, to let go of whatever is held as well.
        (0..5).for_each(|_| self.play.key(Back));
        self.play.wait(0.6);
        if self.play.settle().phase == Phase::Complete {
            let again = self.play.until(|now| now.again_rect.is_some()).again_rect.unwrap();
            self.play.wait(1.0);
            self.play.tap(centre(again));
            self.play.wait(5.0);
        }
        if self.play.snapshot().controls.contains_key("Go") {
            self.play.operate("Go");
        }
        let now = self.play.snapshot();
        assert!(!now.pointer_down && now.cat.doing != "Held");
        self.play.decide();
        self.last_frame = self.play.settle();
        self.play.storage.save();
    }
}

fn let_loose(storage: &Storage, seed: u64) {
    let play = Play::visit(&Project::committed(), Setting::PORTRAIT_TOUCH, storage, seed);
    let (random, last_frame) = (Pcg32::seed_from_u64(seed), play.snapshot());
    let mut monkey = Monkey { random, play, last_frame, tally: [0; 3] };
    for round in 1..=30 {
        (0..EVENTS_BETWEEN_RESTS).for_each(|_| monkey.act());
        monkey.rest();
        if round >= if is_soak() { 10 } else { 2 } && !monkey.tally.contains(&0) {
            break;
        }
    }
    assert!(monkey.tally.iter().all(|&count| count > 0), "it only did {:?}", monkey.tally);
}

#[test]
fn a_monkey_cannot_wedge_or_cheat_a_new_game() {
    let_loose(&Storage::default(), 1);
}

#[test]
fn a_monkey_cannot_wedge_or_cheat_a_game_with_everything_unlocked() {
    let_loose(&Storage::of(&collector(&Project::committed(), &["dash", "aria", "magpie"])), 2);
}
