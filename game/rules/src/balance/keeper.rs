//! A bot that plays for score: it minds the chain, works on its combos and uses its helpers.

use crate::{Ability, Cell, Challenge, Colour, Command, Match, Swap, Trigger};

/// What these are worth, in tiles of a colour that is lacking.
const BROKEN_CHAIN: f32 = -4.0;
const FIRED_COMBO: f32 = 5.0;
/// Of any colour: a bigger match scores more, and stirs more.
const TILE: f32 = 0.2;

/// What a colour is worth to the generators just now.
fn want(challenge: &Challenge, colour: Colour) -> f32 {
    let is_lacking = challenge
        .generators()
        .any(|it| challenge.bank().shortfall(&it.costs).contains_key(&colour));
    TILE + f32::from(is_lacking)
}

fn combo_gain(trigger: &Trigger, seat: &crate::Seat, matches: &[Match]) -> f32 {
    let share = |progress: &_| {
        let pips = trigger.pips(progress);
        pips.iter().filter(|pip| pip.is_met).count() as f32 / pips.len().max(1) as f32
    };
    let mut progress = seat.progress.clone();
    let fired = matches.iter().filter(|found| trigger.hear(&mut progress, found.colour)).count();
    FIRED_COMBO * (fired as f32 + share(&progress) - share(&seat.progress))
}

/// It sees only the first wave of each swap.
pub fn choose_swap(challenge: &Challenge) -> Option<Swap> {
    let wants: Vec<_> = Colour::all().map(|colour| want(challenge, colour)).collect();
    let worth = |swap| {
        let matches = challenge.board().swapped(swap).matches();
        let tiles = matches.iter().map(|it| wants[it.colour as usize] * it.cells.len() as f32);
        let combos = (challenge.deck())
            .filter_map(|(helper, seat)| Some(combo_gain(helper.trigger()?, seat, &matches)));
        let is_useful = matches.iter().any(|found| challenge.keeps_chain(found.colour));
        tiles.sum::<f32>() + if is_useful { combos.sum() } else { BROKEN_CHAIN }
    };
    let rated = challenge.board().moves().map(|swap| (worth(swap), swap));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, swap)| swap)
}

/// The first active helper that is ready, aimed at whatever is wanted most.
pub fn choose_helper(challenge: &Challenge) -> Option<Command> {
    let (helper, _) = challenge.deck().find(|it| challenge.available_helper(&it.0.id).is_ok())?;
    let ability = helper.ability()?;
    let target = if ability.takes_target() { Some(aim(challenge, ability)?) } else { None };
    Some(Command::UseHelper(helper.id.clone(), target))
}

fn aim(challenge: &Challenge, ability: Ability) -> Option<Cell> {
    let board = challenge.board();
    let wants: Vec<_> = Colour::all().map(|colour| want(challenge, colour)).collect();
    let worth = |cell| board.get(cell).map_or(0.0, |colour| wants[colour as usize]);
    let rate = |target: Cell| {
        let reach = ability.reach(board, target);
        // A wildcard is as good as what lies around it.
        let around = board.size().cells().filter(|cell| cell.is_beside(target));
        let cells = if ability.leaves_wildcards() { around.collect() } else { reach.clone() };
        (!reach.is_empty()).then(|| (cells.into_iter().map(worth).sum::<f32>(), target))
    };
    board.size().cells().filter_map(rate).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}
