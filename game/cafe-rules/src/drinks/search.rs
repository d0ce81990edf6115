//! Finding a drink that passes a test, for the bot and the check.

use super::{Drink, Ingredient, Kind, Recipe};

/// One of each kind, and a second flavour.
const MOST_PARTS: usize = 9;

/// A drink with a base and the fewest parts. Among equals, it favours the front of `stock`.
pub(crate) fn simplest_drink<'a>(
    recipes: &'a [Recipe],
    stock: &[&'a Ingredient],
    passes: impl Fn(&Drink) -> bool,
) -> Option<Drink<'a>> {
    let (bases, extras): (Vec<_>, Vec<_>) = stock.iter().partition(|it| it.kind == Kind::Base);
    (0..MOST_PARTS).find_map(|count| {
        bases.iter().find_map(|&base| {
            let mut drink = Drink { recipes, parts: vec![base] };
            complete(&mut drink, &extras, count, &passes).then_some(drink)
        })
    })
}

/// Tries every way to add `count` of `extras`, and leaves the first that passes in the drink.
fn complete<'a>(
    drink: &mut Drink<'a>,
    mut extras: &[&'a Ingredient],
    count: usize,
    passes: &impl Fn(&Drink) -> bool,
) -> bool {
    if count == 0 {
        return drink.parts.iter().all(|it| drink.supports(it)) && passes(drink);
    }
    while let Some((&next, rest)) = extras.split_first() {
        extras = rest;
        if drink.has_room_for(next) {
            drink.parts.push(next);
            if complete(drink, rest, count - 1, passes) {
                return true;
            }
            drink.parts.pop();
        }
    }
    false
}
