// All that one scene can pass to another. Saves hold these by name, so a rename forgets one.

// The rules keep these up to date.
VAR drink = ""
VAR cup = ""
VAR manner = ""
VAR hearts_garrow = 0
VAR hearts_dob = 0
VAR hearts_lowell = 0
VAR mood_garrow = ""
VAR mood_dob = ""
VAR mood_lowell = ""
VAR served_garrow = ""
VAR served_dob = ""
VAR served_lowell = ""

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
