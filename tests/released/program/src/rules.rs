//! The public items of `matchy-rules`.

use matchy_rules::{balance::*, table::TableError, *};
use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    num::NonZeroU32,
    ops::RangeInclusive,
    time::Duration,
};

type Names = Vec<String>;
type Answer = Result<Vec<Event>, Refusal>;

variants! { Colour { GreenTuna, OrangeBowl, PurpleFoodBox, BlueMilk, RedFish, YellowCupcake } }
variants! { Tile { Colour(Colour), Wild, Blocker } }
variants! { Need { Hunger, Thirst, Hygiene, Play } }
variants! { Phase { Deciding, Resolving, Interacting, Mischief, Complete } }
variants! { BoardError { Size { rows: usize, columns: usize },
Ragged { row: usize, found: usize, expected: usize }, Letter { row: usize, letter: char } } }
variants! { Command { Swap(Swap), Settle, UseGenerator(String), Care(String), Start, Perform,
ReachMarker, Finish, Cancel, Tick(Duration), UseHelper(String, Option<Cell>), ChooseDeck(Names) } }
variants! { Event { Swapped(Cascade), ColoursBanked { gained: Colours, spilled: Colours },
Transaction(Interaction, TransactionState), Charmed { spent: Colours, gained: Willingness },
Cared { spent: Willingness, relieved: NeedLevel }, Cancelled(CancelReason), TurnUsed, ExtraTurn,
TrickBegan(Trick), TrickLanded(Prank), Unlocked, Won, Scored(Points), ChainGrew, ChainBroke,
HelperFired(String), HelperActed(Deed), DeckChanged } }
variants! { Refusal { Busy, Over, NotNeighbours, Blocked, NoLine, UnknownId(String),
MissingColours(Colours), FullyWilling, Unwilling { missing: Willingness }, NotNeeded,
NotCancellable, OutOfOrder, NotActive, Resting { turns: u32 }, NoTarget } }
variants! { Ability { Slash, Gobble, Conjure, Sing } }
variants! { Trigger { ExactColour(Colour), CountInARow { count: u8, colour: Option<Colour> },
Sequence(Vec<Colour>), Set(Vec<Colour>), PatternCount { pattern: Vec<Colour>, times: u8 }, Care, Win } }
variants! { HelperKind { Reactive { on: Trigger, gives: Boost }, Passive { gives: Boost },
Active { ability: Ability, cooldown: u32, gives: Boost } } }
variants! { Hint { Swap(Swap), UseGenerator(String), Care(String) } }
variants! { TrickKind { Convert, Block, Steal, Shuffle, Sulk, Crave } }
variants! { Prank { Meddled { kind: TrickKind, cells: Vec<Cell>, reshuffled: bool },
Stole(Colour, ColourAmount), Sulked(String), Craved(Colour) } }
variants! { Gift { Need(Need), Generator(String), Room(String), BigMatches, Mischief, Album,
Coat(String), Accessory(String) } }
variants! { ReplayError { Malformed(TableError), UnknownVersion(u32), Unplayable(SetupError) } }
variants! { SaveError { Damaged(TableError), UnknownVersion(u32), TooLarge } }
variants! { Subject { Room, ColourMeter(Colour), WillingnessMeter, NeedMeter, Generator(String),
Station(usize), Tuning, Mischief, Progression, OpeningBoard, Scoring, Helper(String), Level(String) } }
variants! { Interaction { Generator(Generator), Care(Station) } }
variants! { TransactionState { Idle, Reserved, Starting, Performing, Completing, Committed, Cancelled } }
variants! { CancelReason { Player, Interrupted, TimedOut } }
variants! { Bot { Careless, Thoughtful, Planner, Keeper } }

fields! { Cell { row: usize, column: usize } }
fields! { Swap { from: Cell, to: Cell } }
fields! { Match { colour: Colour, cells: Vec<Cell> } }
fields! { Fall { from_row: isize, to: Cell, tile: Tile } }
fields! { Wave { board: Board, cleared: Vec<Cell>, scores: Vec<Score>, wildcards: Vec<Cell>, falls: Vec<Fall> } }
fields! { Score { of: Match, multiplier: u32, amount: ColourAmount, earns_turn: bool } }
fields! { Cascade { swap: Swap, waves: Vec<Wave>, reshuffled: bool, settled: Board } }
fields! { Collection { owned: Names, deck: Names, bests: BTreeMap<String, Points>,
runs: BTreeMap<String, Run>, playing: Option<String>, victory: Option<Victory> } }
fields! { Run { day: usize, points: Points, room: String, under_way: Option<(UnderWay, NeedLevel)> } }
fields! { Victory { level: String, points: Points, old_best: Option<Points>, awards: Names } }
fields! { Deed { helper: String, ability: Ability, cells: Vec<Cell>, cascade: Option<Cascade> } }
fields! { Generator { id: String, icon: String, costs: Colours, reward: Willingness,
suits: BTreeMap<Need, Willingness>, duration: Seconds, reactions: Vec<Reaction>, uses_turn: bool,
cancellable: bool, assets: Names } }
fields! { Station { id: String, need: Need, cost: Willingness, reduction: NeedLevel, duration: Seconds,
refusals: Vec<Reaction>, successes: Vec<Reaction>, uses_turn: bool, cancellable: bool } }
fields! { Tuning { marker_grace: Seconds, wave_timeout: Seconds, starting_mood: Mood,
mood_per_care: Mood, best_mood: Mood } }
fields! { ComboProgress { seen: Vec<Colour>, rounds: u8 } }
fields! { Pip { colour: Option<Colour>, is_met: bool } }
fields! { HelperTable { scoring: Scoring, helpers: Vec<Helper> } }
fields! { Helper { id: String, portrait: String, kind: HelperKind } }
fields! { Boost { points: Points, multiplier: Percent, turns: u32 } }
fields! { Venue<'_> { setup: &Setup, rack: usize } }
fields! { CheckIn { setup: Setup, opening: Opening, makes_need: bool, choices: Names } }
fields! { Level { id: String, days: Vec<Day>, countdown: u32, tricks: Vec<TrickKind>, awards: Names } }
fields! { Day { room: String, need: Need } }
fields! { Trick { kind: TrickKind, strength: u32, weight: u32, icon: String, clip: String } }
fields! { Mischief { countdown: u32, duration: Seconds, tricks: Vec<Trick> } }
fields! { Scheme { countdown: u32, next: TrickKind, sulk: Option<String>, craving: Option<Colour> } }
fields! { Unlock { affection: u32, gift: Gift, icon: String } }
fields! { BigMatches { bonus: ColourAmount, wildcard_multiplier: u32 } }
fields! { Progression { drift_minutes: BTreeMap<Need, NonZeroU32>, drift_cap: NeedLevel, lowest_mood: Mood,
welcome_hours: u32, stubbornness: Vec<Willingness>, big_matches: BigMatches, unlocks: Vec<Unlock> } }
fields! { Catalogue { generators: Vec<Generator>, mischief: Mischief, progression: Progression,
helpers: HelperTable, levels: Vec<Level> } }
fields! { Cast { need: Need, loadout: Option<Names>, big_matches: bool, mischief: bool } }
fields! { Reaction { clip: String, weight: u32, temper: u32, duration: Option<Seconds> } }
fields! { Recording { setup: Setup, opening: Opening, commands: Vec<Command>, outcome: Opening; .. } }
fields! { Save { needs: BTreeMap<Need, NeedLevel>, mood: Mood, guidance_seen: bool, settings: Settings,
affection: u32, unlocks: Vec<Gift>, loadout: Names, coat: Option<String>, accessory: Option<String>,
album: BTreeSet<String>, clock: Option<u64>, last_need: Option<Need>, room: Option<String>,
under_way: Option<UnderWay>, helpers: Collection; .. } }
fields! { UnderWay { need: Need, board: Option<Board>, bank: Colours, scheme: Option<Scheme>, tally: Tally } }
fields! { Settings { music: Volume, effects: Volume, reduced_motion: Option<bool>, full_screen: bool } }
fields! { Setup { board_size: BoardSize, caps: Colours, max_willingness: Willingness, need: Need,
full_need: NeedLevel, generators: Vec<Generator>, stations: Vec<Station>, tuning: Tuning,
big_matches: Option<BigMatches>, mischief: Option<Mischief>, helpers: Option<HelperTable> } }
fields! { Opening { seed: u64, board: Option<Board>, need: Option<NeedLevel>, mood: Option<Mood>,
bank: Colours, willingness: Willingness, scheme: Option<Scheme>, tally: Tally } }
fields! { SetupError { subject: Subject, cause: String } }
fields! { TableError { line: usize, column: usize, cause: String } }
fields! { Scoring { tile: Points, cascade: Points, care: Points, link: Percent, par: u32, spare_turn: Points } }
fields! { Tally { points: Points, chain: u32, bonus: Percent, turns: u32, was_helped: bool, deck: Vec<Seat> } }
fields! { Seat { id: String, progress: ComboProgress, rest: u32 } }
fields! { Transaction { interaction: Interaction, state: TransactionState; .. } }
fields! { Report { bot: Bot, games: usize, swaps: Spread, mean_swaps: f32, minutes: Spread,
within_aim: usize, given_up: usize } }
fields! { Row { need: Need, loadout: Names, careless: Report, middling: Report, planner: Report } }
fields! { Survey { generators: Names, rows: Vec<Row> } }
fields! { Showing { helper: Option<String>, points: f32, swaps: f32, points_by_level: Vec<f32> } }
fields! { Trial { games: usize, alone: Showing, helped: Vec<Showing> } }

items! {
    (ColourAmount(1), Willingness(1), NeedLevel(1), Mood(1), Percent(1), Seconds(1.0)) => _;
    Points(1).plus(Points::ZERO).minus(Points::ZERO).0 => u32;
    Spread([0.0; 3]).0 => [f32; 3];
    Colours::new() => BTreeMap<Colour, ColourAmount>;
    [DECK_SIZE, Save::MOST_BYTES] => [usize; 2];
    [Save::VERSION, Recording::VERSION, Mischief::LONGEST_COUNTDOWN] => [u32; 3];
    [Reaction::LONGEST_ROUTINE, Reaction::BRIEF_REFUSAL] => [Seconds; 2];
    Tally::MOST_MULTIPLIER => Percent;
    BoardSize::SIDE => RangeInclusive<usize>;
    [Bank::held, Bank::cap] => [fn(&Bank, Colour) -> ColourAmount; 2];
    Bank::shortfall => fn(&Bank, &Colours) -> Colours;
    Cell::new => fn(usize, usize) -> Cell;
    Cell::is_beside => fn(Cell, Cell) -> bool;
    BoardSize::new => fn(usize, usize) -> Result<BoardSize, BoardError>;
    [BoardSize::rows, BoardSize::columns] => [fn(BoardSize) -> usize; 2];
    BoardSize::contains => fn(BoardSize, Cell) -> bool;
    |it| it.cells().next() => fn(BoardSize) -> Option<Cell>;
    Board::parse(["RGB"]) => Result<Board, BoardError>;
    Board::to_rows => fn(&Board) -> Names;
    Board::size => fn(&Board) -> BoardSize;
    Board::tile => fn(&Board, Cell) -> Option<Tile>;
    Board::get => fn(&Board, Cell) -> Option<Colour>;
    |it| it.tiles().next() => fn(&Board) -> Option<(Cell, Tile)>;
    Board::matched_cells => fn(&Board) -> Vec<Cell>;
    Board::matches => fn(&Board) -> Vec<Match>;
    Board::is_playable => fn(&Board) -> bool;
    [Cascade::is_swapped, Cascade::earns_turn] => [fn(&Cascade) -> bool; 2];
    Cascade::gains => fn(&Cascade) -> Colours;
    Tile::colour => fn(Tile) -> Option<Colour>;
    |it| Tile::from_letter(it.letter()) => fn(Tile) -> Option<Tile>;
    |it| Colour::from_initial(it.initial()).or(Colour::all().next()) => fn(Colour) -> Option<Colour>;
    Challenge::new => fn(Setup, Opening) -> Result<Challenge, SetupError>;
    Challenge::apply => fn(&mut Challenge, &Command) -> Answer;
    Challenge::bookmark => fn(&Challenge) -> Opening;
    Challenge::setup => fn(&Challenge) -> &Setup;
    Challenge::board => fn(&Challenge) -> &Board;
    Challenge::bank => fn(&Challenge) -> &Bank;
    Challenge::willingness => fn(&Challenge) -> Willingness;
    Challenge::need => fn(&Challenge) -> NeedLevel;
    Challenge::mood => fn(&Challenge) -> Mood;
    Challenge::turns_used => fn(&Challenge) -> u32;
    Challenge::phase => fn(&Challenge) -> Phase;
    Challenge::transaction => fn(&Challenge) -> Option<&Transaction>;
    |it| it.available_generator("") => fn(&Challenge) -> Result<Cow<Generator>, Refusal>;
    |it| it.available_station("") => fn(&Challenge) -> Result<&Station, Refusal>;
    |it| it.available_helper("") => fn(&Challenge) -> Result<&Helper, Refusal>;
    |it| it.generator("").or(it.generators().next()) => fn(&Challenge) -> Option<Cow<Generator>>;
    |it| it.deck().next() => fn(&Challenge) -> Option<(&Helper, &Seat)>;
    Challenge::standing_boost => fn(&Challenge) -> Boost;
    Challenge::scheme => fn(&Challenge) -> Option<&Scheme>;
    Challenge::craving => fn(&Challenge) -> Option<(Colour, u32)>;
    Challenge::tally => fn(&Challenge) -> Option<&Tally>;
    Challenge::multiplier => fn(&Challenge) -> Percent;
    Challenge::is_past_par => fn(&Challenge) -> bool;
    Challenge::is_useful => fn(&Challenge, Colour) -> bool;
    Challenge::hint => fn(&Challenge) -> Option<Hint>;
    Challenge::helpful_swap => fn(&Challenge) -> Option<Swap>;
    Collection::run => fn(&Collection) -> Option<&Run>;
    Collection::today => for<'a> fn(&Collection, &'a Catalogue) -> Option<(&'a Level, &'a Day)>;
    Collection::follow => fn(&mut Collection, &Catalogue);
    Collection::is_open => fn(&Collection, &str, &[Level]) -> bool;
    [Collection::enter, Collection::toggle] => [fn(&mut Collection, &str, &Catalogue); 2];
    Collection::leave => fn(&mut Collection);
    Collection::deck_in => fn(&Collection, &Catalogue) -> Names;
    Collection::finish_day => fn(&mut Collection, Points, &Catalogue);
    Generator::reward_for => fn(&Generator, Need) -> Willingness;
    [Ability::takes_target, Ability::leaves_wildcards] => [fn(Ability) -> bool; 2];
    Ability::reach => fn(Ability, &Board, Cell) -> Vec<Cell>;
    Trigger::combo => fn(&Trigger) -> Option<&'static str>;
    Trigger::hear => fn(&Trigger, &mut ComboProgress, Colour) -> bool;
    Trigger::pips => fn(&Trigger, &ComboProgress) -> Vec<Pip>;
    HelperTable::faults => fn(&HelperTable) -> Vec<SetupError>;
    |it| it.helper("") => fn(&HelperTable) -> Option<&Helper>;
    Helper::gives => fn(&Helper) -> Boost;
    Helper::trigger => fn(&Helper) -> Option<&Trigger>;
    Helper::ability => fn(&Helper) -> Option<Ability>;
    Helper::cooldown => fn(&Helper) -> u32;
    Save::new => fn(Mood) -> Save;
    Save::parse => fn(&[u8]) -> Result<Save, SaveError>;
    |it| it.to_text().ok() => fn(&Save) -> Option<String>;
    Save::record => fn(&mut Save, &Challenge);
    Save::whereabouts => fn(&Save) -> Option<&str>;
    Save::is_at_same_point_as => fn(&Save, &Save) -> bool;
    Save::pass_time => fn(&mut Save, u64, &Progression, Mood) -> u64;
    Save::has => fn(&Save, &Gift, &Progression) -> bool;
    Save::has_met_every_need => fn(&Save, &Progression) -> bool;
    Save::generators => fn(&Save, Venue, &Catalogue) -> Names;
    Save::toggle_generator => fn(&mut Save, &str, Venue, &Catalogue);
    Save::check_in => fn(&Save, Venue, &Catalogue) -> CheckIn;
    Save::win => for<'a> fn(&mut Save, &Challenge, &'a Progression) -> Option<&'a Unlock>;
    |it, all| it.loadout_size(all) => fn(Venue, &Catalogue) -> usize;
    Level::mischief => fn(&Level, &Mischief) -> Option<Mischief>;
    |it| (it.level(""), it.generator("")) => fn(&Catalogue) -> (Option<&Level>, Option<&Generator>);
    |it| it.helper_faults().pop().or(it.loose_ends().next()) => fn(&Catalogue) -> Option<SetupError>;
    Catalogue::setup => fn(&Catalogue, &Setup, &Cast) -> Setup;
    Mischief::trick => fn(&Mischief, TrickKind) -> Option<&Trick>;
    Reaction::new => fn(&str, u32) -> Reaction;
    ReactionPicker::new => fn(u64) -> ReactionPicker;
    ReactionPicker::reseed => fn(&mut ReactionPicker, u64);
    ReactionPicker::pick => for<'a> fn(&mut ReactionPicker, &'a [Reaction]) -> Option<&'a str>;
    ReactionPicker::draw => for<'a> fn(&mut ReactionPicker, &'a [Reaction], u32) -> Option<&'a Reaction>;
    Recording::start => fn(Setup, Opening) -> Result<(Challenge, Recording), SetupError>;
    Recording::apply => fn(&mut Recording, &mut Challenge, &Command) -> Answer;
    |it| it.replay(|_: &Command, _: &Answer| {}) => fn(&Recording) -> Result<Challenge, ReplayError>;
    Recording::parse => fn(&[u8]) -> Result<Recording, ReplayError>;
    Volume::from_share => fn(f32) -> Volume;
    [Volume::share, Volume::gain] => [fn(Volume) -> f32; 2];
    |it| it.pool("", &[]) => fn(&Subject) -> Result<(), SetupError>;
    |it| it.generator("") => fn(&Setup) -> Option<&Generator>;
    |it| it.station("").or(it.live_station()) => fn(&Setup) -> Option<&Station>;
    Setup::faults => fn(&Setup) -> Vec<SetupError>;
    Setup::can_hold => fn(&Setup, &Generator) -> bool;
    table::parse => fn(&[u8]) -> Result<Tuning, TableError>;
    table::to_text(&1).ok() => Option<String>;
    table::unique_keys(serde_json::Value::Null).ok() => Option<BTreeMap<String, u8>>;
    Tally::seat => fn(&mut Tally, &[String], &HelperTable);
    Tally::ids => fn(&Tally) -> Names;
    |it| (it.id(), it.duration(), it.reactions()) => fn(&Interaction) -> (&str, Seconds, &[Reaction]);
    [Interaction::is_cancellable, Interaction::uses_turn] => [fn(&Interaction) -> bool; 2];
    Transaction::is_reserving => fn(&Transaction) -> bool;
    simulate => fn(&Setup, usize) -> Result<Vec<Report>, SetupError>;
    Survey::of => fn(Venue, &Catalogue, usize) -> Result<Survey, SetupError>;
    |it| (it.best_loadouts(), it.shortfalls()) => fn(&Survey) -> (Vec<&Row>, Names);
    Row::ratio => fn(&Row) -> f32;
    Trial::of => fn(Venue, &Catalogue, usize) -> Result<Trial, SetupError>;
    Trial::effect => fn(&Trial, &Showing) -> [f32; 2];
    |it| (it.champions(), it.shortfalls()) => fn(&Trial) -> (Vec<&str>, Names);
}
