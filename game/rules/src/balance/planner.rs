//! A bot that looks ahead. It knows the board and the prices, but not what will fall next.

use crate::{
    Bank, Board, Challenge, Colour, Colours, FullCascade, Generator, Piece, Swap, Tile,
    board::{Terms, gains},
    random::Random,
};

/// How many guesses at the new tiles each swap is tried with.
const GUESSES: usize = 4;
/// What these are worth, in willingness.
const EXTRA_TURN: f32 = 0.6;
const WILDCARD: f32 = 4.0;
const TOY: f32 = 2.5;
const CLUTTER: f32 = 0.4;
/// What colours are worth, as a share of their price, while their generator is incomplete, and
/// when it has no room for them yet.
const PART_PAID: f32 = 0.85;
const SPARE: f32 = 0.45;
const MUCH_BETTER: f32 = 1.5;
const NEXT_TURN: f32 = 0.7;

fn value_for_colour(generator: &Generator) -> f32 {
    generator.reward.0 as f32 / generator.costs.values().map(|cost| cost.0).sum::<u32>() as f32
}

/// What a piece is worth while it stays on the board.
fn keeping(piece: Piece) -> f32 {
    match piece {
        Piece::Tile(Tile::Wild) => WILDCARD,
        Piece::Toy(_) => TOY,
        _ => 0.0,
    }
}

pub struct Planner<'a> {
    bank: &'a Bank,
    terms: Terms,
    /// The value of one tile to each generator, its reward and its costs by colour: best first.
    offers: Vec<(f32, f32, [f32; 6])>,
}

type Held = [f32; 6];

impl<'a> Planner<'a> {
    pub fn new(challenge: &'a Challenge) -> Self {
        let offer = |generator: std::borrow::Cow<Generator>| {
            let mut costs = [0.0; 6];
            generator
                .costs
                .iter()
                .for_each(|(&colour, cost)| costs[colour as usize] = cost.0 as f32);
            (value_for_colour(&generator), generator.reward.0 as f32, costs)
        };
        let mut offers: Vec<_> = challenge.generators().map(offer).collect();
        offers.sort_by(|a, b| b.0.total_cmp(&a.0));
        Self { bank: challenge.bank(), terms: challenge.terms(), offers }
    }

    /// The swap with the best outcome, counting the best swap that it is likely to leave.
    pub fn choose(&self, board: &Board, random: &mut Random) -> Option<Swap> {
        let mut held = [0.0; 6];
        Colour::all().for_each(|it| held[it as usize] = self.bank.held(it).0 as f32);
        let (terms, has_toys) = (&self.terms, self.terms.has_toys());
        let mut guess = |swap| {
            let cascade = FullCascade::resolve(board, swap, terms, random);
            let after = self.with(held, &cascade.gains());
            let (now, next) = (self.worth(after), &cascade.settled);
            let follow_up = next.allowed_swaps(has_toys).map(|swap| {
                let wave = next.preview(swap, terms);
                let gains = gains(wave.scores.iter());
                let spent = wave.cleared.iter().filter_map(|&cell| next.piece(cell));
                let spent = spent.filter(|_| has_toys).map(keeping).sum::<f32>();
                self.worth(self.with(after, &gains))
                    + wave.left.iter().map(|it| keeping(it.1)).sum::<f32>()
                    - spent
            });
            let undone = cascade.waves.iter().map(|wave| wave.undone.len()).sum::<usize>();
            now + NEXT_TURN * (follow_up.fold(now, f32::max) - now)
                + next.pieces().map(|(_, piece)| keeping(piece)).sum::<f32>()
                + CLUTTER * undone as f32
                + EXTRA_TURN * f32::from(cascade.earns_turn())
        };
        let rated = (board.allowed_swaps(has_toys))
            .map(|swap| ((0..GUESSES).map(|_| guess(swap)).sum::<f32>(), swap));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, swap)| swap)
    }

    /// Whether a generator would waste a colour that a much better one is still waiting for.
    pub fn would_waste(challenge: &Challenge, id: &str) -> bool {
        let (bank, Some(poor)) = (challenge.bank(), challenge.generator(id)) else { return false };
        challenge.generators().any(|better| {
            let starves = |(colour, cost): (_, &crate::ColourAmount)| {
                let left = bank.held(colour).minus(*cost);
                better.costs.get(&colour).is_some_and(|wanted| left < *wanted)
                    && bank.held(colour) < bank.cap(colour)
            };
            value_for_colour(&better) > MUCH_BETTER * value_for_colour(&poor)
                && poor.costs.iter().any(|(&colour, cost)| starves((colour, cost)))
        })
    }

    fn with(&self, mut held: Held, gains: &Colours) -> Held {
        for (&colour, gain) in gains {
            let total = held[colour as usize] + gain.0 as f32;
            held[colour as usize] = total.min(self.bank.cap(colour).0 as f32);
        }
        held
    }

    /// The willingness that some colours stand for.
    fn worth(&self, mut held: Held) -> f32 {
        let mut worth = 0.0;
        for (_, reward, costs) in &self.offers {
            while held.iter().zip(costs).all(|(held, cost)| held >= cost) {
                held.iter_mut().zip(costs).for_each(|(held, cost)| *held -= cost);
                worth += reward;
            }
        }
        for share in [PART_PAID, SPARE] {
            for (value, _, costs) in &self.offers {
                for (held, cost) in held.iter_mut().zip(costs) {
                    worth += share * value * held.min(*cost);
                    *held -= held.min(*cost);
                }
            }
        }
        worth
    }
}
