//! Making up an order. It describes a drink that has been mixed first, so it can always be met.

use super::{Drink, Ingredient, Kind, Order, Recipe, Wish};
use crate::{Tables, chance::Chance, tables::Regular};

/// How many things are tried on top of the recipe.
const EXTRAS: usize = 3;

/// `book` has the recipes that the player knows. `None` if the visitor could drink none of them.
pub(crate) fn make_up_order(
    tables: &Tables,
    (visitor, regular): (&str, &Regular),
    (mut stock, mut book): (Vec<&Ingredient>, Vec<&Recipe>),
    chance: &mut Chance,
) -> Option<Order> {
    stock.retain(|it| !regular.never.iter().any(|name| it.answers_to(name)));
    chance.shuffle(&mut stock);
    chance.shuffle(&mut book);
    let (recipe, plain) = book.into_iter().find_map(|recipe| {
        let drink = Drink::mix(&tables.recipes, recipe.parts_from(&stock).ok()?.into_iter());
        drink.follows(recipe).then_some((recipe, drink))
    })?;
    let mut drink = plain.clone();
    for &extra in stock.iter().filter(|it| ![Kind::Base, Kind::Liquid].contains(&it.kind)) {
        if drink.parts.len() < plain.parts.len() + EXTRAS {
            // A drawing brings its foam with it.
            let needed = stock.iter().find(|it| extra.needs.as_ref() == Some(&it.id));
            for &part in needed.into_iter().chain([&extra]) {
                if !drink.has(&part.id) && drink.has_room_for(part) && drink.supports(part) {
                    drink.parts.push(part);
                }
            }
        }
    }

    let table = &tables.afterwards;
    let mut whims = Vec::from_iter(table.whims.iter().filter(|it| it.is_met_by(&drink)));
    chance.shuffle(&mut whims);
    // Those that the recipe alone would meet ask nothing of the player.
    whims.sort_by_key(|it| it.is_met_by(&plain));
    let mut whims = whims.into_iter();
    let (first, thought) = (whims.next()?, whims.next()?);
    let (head, form) = match whims.next().filter(|_| chance.index(2) == 0) {
        Some(whim) => (whim.clone(), &table.unnamed),
        None => (Wish::of(recipe), &table.named),
    };
    let wanted = form.replacen("{}", &head.words, 1).replacen("{}", &first.words, 1);
    let asks = regular.asks.get(chance.index(regular.asks.len()))?;
    let asked = head.and(first, asks.replace("{}", &wanted));
    Some(Order {
        id: format!("@whim {visitor}"),
        visitor: visitor.into(),
        suits: asked.and(thought, table.thought.replace("{}", &thought.words)),
        asked,
        slip: regular.never.clone(),
        example: drink.ids(),
        ..Order::default()
    })
}
