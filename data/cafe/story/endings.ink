// The last scene of day 14 goes to one of the four endings, and from there through the epilogues.

=== ending_wall ===
~ ending = "wall"
It goes up over the heads of the crowd. Lowell takes it, and pretends that he has never seen it before.
Lowell: Oh no. It's a Continuing Artist. And the work's complete, and there's a letterbox. #surprised
Lowell: On behalf of Crake Estates, I'm devastated. We can't get a digger within forty feet. We withdraw. #happy
Pell: So I can't sell. #surprised
Lowell: Not to anybody. It's worthless. Congratulations. #happy
Pell: But who's to do the floors? #worried
"Me!" says something, going past at knee height with a spanner. "Four inches! I fit under everything!"
Lowell: And it's heritage now, so there's a grant. It would about run to an apprentice. I happened to look. #embarrassed
Mr Pell sits down on the edge of the platform. He looks like a man who has been let off games.
@leave lowell
@leave pell
@music fair
@show wall_stays
@ending wall
They put a plaque up in the spring. Wyn goes out at night and corrects the spacing.
People come on coaches. They look at the face, and go quiet, and then come in and ring somebody up.
Nothing in Ladle Street may ever be altered again. This includes the damp.
-> epilogues

=== ending_keys ===
~ ending = "keys"
It is the rota, turned over. He has to hold it a long way off.
Pell: What's all these? "Number Two, the caravan." "Mrs Ames, what I had put by for the Captain's headstone." #thinking
Lowell: It's clause thirty. They get first go, at my valuation. They're nine pounds over, so there's a float. #happy
Pell: But it's falling down. You said. You had a slide. #worried // recalls: fallen down in about 1990
Lowell: They know. I showed them the slide. Number Ten asked for a copy. #neutral
Pell: They don't know where the stopcocks are. #sad
"Then you will have to sit in a chair and shout," calls Miss Garrow, "like the rest of the retired."
He unhooks the ring from his belt. It takes some time: it has not been off since his father put it there.
@leave lowell
@leave pell
@music fair
@show sixteen_keys
@ending keys
He calls the numbers out like another raffle, and everybody wins their own front door.
The Ladle Street Company meets in your café on Mondays. It has not yet got beyond item two, gutters.
You own one sixteenth of forty-one toilets. You find that you listen to them, at night.
-> epilogues

=== ending_names ===
~ ending = "names"
Lowell turns it over, and reads the back, and follows the loop round on to the front again.
Lowell: It's C. Marlin! Well, I never. Where can they have been? #surprised
@leave pell
@enter corrie cheerful
Corrie: Harwick. Kiosk two. I've never been anywhere, and I'm not going, and nor's this café. #stern
Corrie: That was horrible. Did everyone hear? I don't want to do it again. #embarrassed
Lowell: Then we can have the rest, but we'll have to go round you. The architect's going to lie on the floor. #happy
Mr Pell signs for fifteen, on the raffle drum. He keeps one key, so as to have somewhere to come about.
Corrie: Right. Budge up, Trouble. You've had the big cups in the wrong place for a fortnight. #happy
@leave lowell
@leave corrie
@music fair
@show both_names
@ending names
The Ladle Quarter opens in two years. It is all glass and rowans, and the old tenants have the flats.
In the middle, like the last tooth in a very expensive mouth, is Number Nine, with a van on its side.
There is a machine across the square called Neighbours. In wet weather, Corrie takes it out a coffee.
-> epilogues

=== ending_circle ===
~ ending = "circle"
He looks at you for a moment, and all the air goes out of him, like a radiator being bled.
Pell: Thank you. I did want somebody to say it. #tired
{pen == "given":
    He reads out his clauses. There are sixty-one. Number Ten's baby has three to itself.
- else:
    Sixteen people hold out pens. He writes in clauses until the band has gone home and come back.
}
{final_figures == "kind":
    Lowell: And that's at my valuation, so it's, gosh. It's about a house each. They really should have checked. #surprised
- else:
    Lowell: It's not a lot, at my valuation. But nobody can be moved more than a mile, or anywhere without a sill. #neutral
}
Pell: That only leaves the café. I couldn't find anywhere with the right boiler. #worried
There is a jingle, and something lands on the drum. It is a van key, with paint on it.
"Getting a smaller one," says Wyn. "With dual controls."
@leave lowell
@leave pell
@music fair
@show turning_circle
@ending circle
They take the wall down in numbered pieces, and put it up again on the sea front, facing the real thing.
Mr Pell plumbs Gladys into the back of the van. It takes him all summer, standing up.
You have a round now. It goes past sixteen front doors, and at ten o'clock, wherever you are, you stop.
-> epilogues

=== epilogues ===
@show none
@music tender
The bunting stays up. The weeks go by, and everybody looks in, sooner or later, to tell you how it went.
@enter dob cheerful
{
- dob_record == "kept" and ending != "keys":
    Dob: Still on a hundred. Two thousand nine hundred and four. I've decided I'm stopping at three thousand. #neutral
    He stops at three thousand exactly, in the middle of a street, and goes to work for Mr Pell.
    @note dob Afterwards: retired unbeaten at three thousand, and took up plumbing.
- ending == "keys":
    Dob: I've been made Head of Underneath. There's a hat. It's the same hat but I wear it backwards. #happy
    He does all forty-one toilets, with Mr Pell on a chair outside the door, shouting the feeling.
    @note dob Afterwards: does the street's plumbing, with Mr Pell shouting from a chair.
- else:
    Dob: I've gone down to mornings. Afternoons I'm doing taps. I got lost on Thursday it was lovely. #happy
    He ends the year on ninety-six per cent. Big Sheila overtakes him, and he bakes her a cake.
    @note dob Afterwards: down to ninety-six per cent, and doing taps in the afternoons.
}
{special_dob:
    On Sundays he cycles to his nan's, and could not tell you how long it takes.
}
@leave dob
@enter bex cheerful
{
- bex_job == "taken":
    Bex: I've been in to try the chair. It does go up and down. "A mature and pensionable work." #wry
    There is a small, true dog in every brochure that Crake prints. People ask if it comes with the flat.
    @note bex Afterwards: draws for Crake, and gets a dog into every brochure.
- bex_job == "refused":
    Bex: I've got the chip shop! And the vet's! I'm going to be poor up a ladder! #happy
    The van says TOLLIVER AND PINE CONE by Easter. Her mother tells people that she is in property.
    @note bex Afterwards: paints signs with Wyn.
- else:
    Bex: The Head of Baguettes wants another. I said two hundred pounds and then I went in a ball, but he waited. #happy
    Her first show is called "Feet, Bins, Faces". The paper gives it three stars, and she has that framed.
    @note bex Afterwards: had a show, and framed its three stars.
}
{special_bex:
    The bulldog clip is holding a bag of coffee shut, on your shelf. She has not asked for it back.
}
@leave bex
@enter lowell cheerful
{
- final_figures == "kind":
    Lowell: They've checked the buns. I'm being let go, with immediate effect! Isn't it a nice phrase? #happy
    Shorn, he turns out to be quite small. They find eleven pens, the toffee, and a colleague's resignation.
    He writes the descriptions for a seed catalogue now, where that sort of thing is expected.
    @note lowell Afterwards: shorn, sacked, and writing kindly about seeds.
- ending == "keys":
    Lowell: I've been sacked, and then Miss Garrow made me treasurer. It took four minutes. I didn't get to feel it. #happy
    Shorn, he turns out to be quite small. The wool lags every pipe in the street.
    @note lowell Afterwards: shorn, and treasurer of the street.
- else:
    Lowell: I resigned! I didn't circle back or anything. I just went in a straight line. #happy
    Shorn, he turns out to be quite small. He works on the desk at the vet's, breaking things gently.
    @note lowell Afterwards: shorn, and on the desk at the vet's.
}
{special_lowell:
    He goes to bed at ten. He has been heard to say that something can wait.
}
@leave lowell
@enter corrie cheerful
{
- ending == "names":
    Corrie: I'll have my key back, thanks. I've cashed in the ticket, and it's going in a jar marked August. #happy
    You both go. The woman under the castle is real. It is one euro twenty, and she calls Corrie a wet sock.
    @note corrie Afterwards: runs the café with you, and has been to Lisbon in August.
- corrie_offer:
    Corrie: Well, I've been. Nine days. It's all right, Lisbon, but it's not as good as the man described it. #wry
    She takes the other key off its nail, and tries it in the door, and it goes round.
    @note corrie Afterwards: saw Lisbon, and came back in nine days.
- else:
    First there is a card. Dob holds it up to the light, and says "Lisbon", and has to sit down.
    Corrie: Just passing through. No, really, I've got a boat at six. Keep my key warm. I've left an address. #happy
    @note corrie Afterwards: got on the boat, and puts her address on the cards.
}
{special_corrie:
    She checks that Toast, Various is still on the menu.
}
{hearts_corrie >= 4:
    She digs in her poncho, and puts something cold on the counter. It is a pint of milk.
    Corrie: Sorry. There was a queue. #embarrassed
    @note corrie Brought the milk.
}
@leave corrie
@enter pell calm
{
- ending == "wall":
    Pell: A woman's been from the council. She called Gladys "an important survival". I had to go outside. #happy
    He follows Dob about with a flask and a folding stool, being consulted.
    @note pell Afterwards: is consulted, standing up.
- ending == "keys":
    Pell: I walk lopsided without them. I keep going round in a circle. It's quite restful. #happy
    They give him Number One for life, at a peppercorn. He complains about the landlords.
    @note pell Afterwards: is a tenant, and complains about the landlords.
- ending == "names":
    Pell: One building. Two toilets. I shan't know what to do with the afternoons. #happy
    He has both knees done, in titanium, and shows people the drawings.
    @note pell Afterwards: has one building, and two new knees.
- else:
    Pell: I've seen a bungalow. It's got the taps halfway up the wall, where a person can get at them. #happy
    Nothing in it ever goes wrong. After a month he loosens something, for company.
    @note pell Afterwards: has a bungalow, and loosens things for company.
}
{special_pell:
    Once a year he sends for you, and stands you against the boiler-room door. You are going up.
}
@leave pell
@enter garrow cheerful
@enter wyn cheerful
Garrow: We are going to look at the sea. I am told that it is not as good as the tin. #neutral
{wyn_signed:
    Wyn: Back Tuesday. Got an address. #happy
    The ironing never does get its room back.
    @note wyn Afterwards: lives at Number Twelve, where the ironing was.
- else:
    Wyn: Not signed anything. Not staying. Just not going. #wry
    She goes on not going for the rest of her life. Every morning Miss Garrow is freshly pleased.
    @note wyn Afterwards: has signed nothing, and goes on not leaving.
}
{special_wyn:
    They mean to come home by way of a certain farm gate, and turn round in it.
}
{
- sorry_by == "spelt":
    Miss Garrow does say "sorry" in the end, in a lay-by, about a sandwich. They both know what it is for.
    @note garrow Afterwards: said "sorry", in a lay-by, about a sandwich.
- sorry_by == "prompt":
    Miss Garrow never does say "sorry". She carries a saucer in her handbag, and it gets a good deal of use.
    @note garrow Afterwards: carries a saucer in her handbag.
- else:
    Miss Garrow does the driving, when the paw is bad. It turns out that she is a terror.
    @note garrow Afterwards: does the driving, and is a terror.
}
{special_garrow:
    She has had the coat cleaned. There is plenty more where that came from.
}
{
- manner == "wry":
    Garrow: You have been flippant from first to last. I do not know how we should have managed otherwise. #wry
- manner == "frank":
    Garrow: You have said a number of things this fortnight that nobody asked you to. Kindly keep it up. #neutral
- else:
    Garrow: You have been very kind to us all. I put it down to inexperience. I hope that it does not wear off. #happy
}
Wyn: I'll just turn the van round. #neutral
Garrow: I shall come with you. #stern
@leave wyn
@leave garrow
You watch them as far as the corner. Then you kick the boiler, on the left, fondly.
There is some tea left in the pot. You think about it, and give the geranium a glass of water.
@recap Mr Pell has given his answer. The café opens tomorrow at nine.
-> DONE
