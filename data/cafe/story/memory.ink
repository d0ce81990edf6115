// All that one scene can pass to another. Saves hold these by name, so a rename forgets one.

// The rules keep these up to date.
VAR drink = ""
VAR cup = ""
VAR manner = ""
VAR hearts_garrow = 0
VAR hearts_dob = 0
VAR hearts_lowell = 0
VAR hearts_wyn = 0
VAR hearts_bex = 0
VAR hearts_corrie = 0
VAR hearts_pell = 0
VAR mood_garrow = ""
VAR mood_dob = ""
VAR mood_lowell = ""
VAR served_garrow = ""
VAR served_dob = ""
VAR served_lowell = ""
VAR special_garrow = false
VAR special_dob = false
VAR special_lowell = false
VAR special_wyn = false
VAR special_bex = false
VAR special_corrie = false
VAR special_pell = false
VAR guest = ""
VAR visit = 0

// How the toast on the counter feels as a scene begins, and the topping that it got last.
VAR toast = "happy"
VAR toast_wears = ""

// Monday
VAR licence = ""
VAR minors = 0
VAR cat_examined = false
VAR dob_excuse = ""
VAR dob_slipped = false
VAR lowell_slept = false
VAR cat_in_wool = false
VAR lowell_advice = ""

// Tuesday
VAR promised_dob = false
VAR garrow_told = ""
VAR unit_j = ""
VAR reply = ""

// Wednesday
VAR cover = ""
VAR had_flask = false
VAR confronted = false
VAR worst = ""
VAR left_lamp = false

// Thursday
VAR verdict = ""
VAR dob_plan = ""
VAR figures = ""
VAR warned_wyn = false

// Friday
VAR told_of_paint = false
VAR saucer_on = true
VAR dob_scanned = false

// Saturday
VAR pried = 0
VAR saucer_told = ""
VAR pell_floor = ""
VAR sent_over = ""

// Sunday
VAR bex_opinion = ""
VAR warned_bex = false
VAR read_offer = false

// The second Monday
VAR corrie_welcome = ""
VAR dob_record = ""

// The second Tuesday
VAR apprentice = false
VAR checked_cards = false
VAR bex_advice = ""
VAR left_apron = false

// The second Wednesday
VAR oral = ""
VAR corrie_told = ""

// The second Thursday
VAR hill_told = false
VAR sorry_by = ""
VAR wyn_signed = false
VAR sink_night = ""

// The second Friday
VAR sink_cover = ""
VAR pen = ""

// The second Saturday
VAR final_figures = ""
VAR corrie_offer = false
VAR bex_job = ""
VAR face = ""
VAR card = ""
VAR street_bid = false

// The fair
VAR ending = ""
