=== mon_garrow ===
The last owner has left you the keys, a slice of toast that seems to be breathing, and a note.
The note says: "Boiler, kick on left. Ten o'clock, DON'T ARGUE."
It is ten o'clock.
@enter garrow guarded
Garrow: You turned that sign to Open without checking behind you. That is a minor. #stern
~ minors = 1
Garrow: Miss Garrow. Thirty-four years a driving examiner. Have you operated a café before? #neutral
* [Never. You're my first customer. #frank]
    ~ licence = "learner"
    Garrow: A learner who says so. I had four of those in my whole career. #surprised
    Garrow: Three are still alive. #neutral
    @closer garrow
* [Only in car parks, on Sundays. #wry]
    ~ licence = "comic"
    ~ minors = minors + 1
    Garrow: I had a comedian in once. He was very amusing all the way into the canal. #wry
* [I've kept the window table for you. #warm]
    ~ licence = "charmer"
    Garrow: You have kept all six tables for me, by the look of it. #wry
    Garrow: But that is the correct one. #neutral
    @closer garrow
- She folds into the chair in three stages, like a music stand. Your cat comes to see.
Garrow: Is that animal on the staff? #stern
* [Set the cat on her lap. #lap]
    ~ cat_examined = true
    The cat walks the length of her knees, looks over each shoulder, and backs into the gap by her handbag.
    Garrow: Observation throughout. Did not touch the kerb. #surprised
    Garrow: It may stay where it is. One does not move a vehicle that is properly parked. #happy
    @closer garrow
* [It's management. #wry]
    Garrow: Then it will be asleep by eleven and take the credit. I have worked under several. #wry
* [It lives next door. I can't stop it. #frank]
    ~ minors = minors + 1
    Garrow: Failure to keep control. Minor. #stern
- She coughs, and the spoons rattle.
Garrow: I have been addressing a van. It was left across the turning circle all night, under a tarpaulin. #stern
Garrow: There was nobody in it, so I had to be quite loud. #neutral
Garrow: The chemist recommends honey. The chemist took four attempts, and I do not recognise his authority. #wry
Garrow: Two teas. Mine is black tea with milk, hot. The other is strong with nothing in it. Do that one second. #neutral
Garrow: And never mint. Every candidate I ever had was sucking one. To me it is the smell of fear. #stern
@recipe white_tea
@order mon_garrow
* [suits]
    Garrow: There is honey in this. I did not ask for honey. #stern
    She takes another sip, to be sure of the offence, and then most of the cup.
    Garrow: You saw a hazard developing and acted early. It is not to become a habit. #happy
    @mood garrow calm
    @note garrow Will take honey, if she has not asked for it.
* [asked]
    Garrow: Yes. That is tea. #neutral
    Garrow: Do not look so pleased. It is the equivalent of finding the car. #wry
    @mood garrow calm
* [slip]
    ~ minors = minors + 3
    She lowers her beak to the cup. Her foot stamps on a brake that is not there.
    Garrow: Mint. I was back on the ring road, with Mr Oddie, going the other way from everyone else. #surprised
    Garrow: We shall call that three minors, as it is your first day. #stern
* [other]
    ~ minors = minors + 1
    Garrow: I said left, and you have gone right, and here we are at some {drink}. #stern
    Garrow: Going the wrong way is only a minor, provided it is done safely. I shall drink it. #neutral
- You bring the second tea. She sets it across from her and turns the handle to the empty chair's left.
She does not touch it again. It steams for a while and then gives up.
@topic second_cup
* [Is somebody joining you? #frank]
    Garrow: That is the arrangement. #neutral
    She looks at the clock, as though it were four minutes past something.
* [Shall I keep that one warm? #warm]
    Garrow: No. It can be drunk cold. People who are late must take what they find. #stern
    Garrow: It was civil of you to offer. #neutral
    @closer garrow
* [Your friend's very quiet. #wry]
    Garrow: It is a great improvement. #wry
    @closer garrow
- Garrow: At closing you will put it on the sill outside. In the morning you will pour it on the geranium. #neutral
You look out at the geranium. It is the size of a wardrobe, and brown.
Garrow: That is the end of the test. Minors: {minors}. You may continue to trade. #neutral
She tears the sheet off a pad. She has brought a pad.
@keepsake test_sheet
@note garrow Black tea with milk, hot. Never mint. A second tea goes on the sill.
@leave garrow
@recap Miss Garrow ordered two teas, drank one, and marked you.
-> DONE

=== mon_dob ===
A bicycle has been behind the postbox for some time. Now it arrives all at once.
@enter dob hurried
Dob: Has she gone? Number Twelve. Tall. Looks at you like you're a bollard. #worried
* [Hours ago. You're safe. #warm]
    ~ dob_excuse = "safe"
    Dob: Safe from what I'm not scared I just like that postbox. #embarrassed
    @closer dob
* [She's right behind you. #wry]
    ~ dob_excuse = "tricked"
    He goes up the hatstand. It takes him no time that you could measure.
    Dob: Okay that's funny. That's good. I'm staying up here a sec for unrelated reasons. #laughing
    @closer dob
* [Why were you hiding from her? #frank]
    ~ dob_excuse = "asked"
    Dob: Wasn't hiding. I was checking the postbox. It's the competition you've got to keep an eye on it. #embarrassed
- Dob: I'm Dob. Quickpaw Couriers. You're Number Nine, you've got a box, sign there, that's a lovely squiggle. #happy
Dob: That's two thousand and six. Two thousand and six things given to me and all of them got there. #happy
Dob: There's a board at the depot. Hundred per cent. Big Sheila's on ninety-four and she's a pigeon. #laughing
His paw goes to the inside of his jacket, pats something, and comes out again.
Dob: Right I've got ninety seconds. Sweet. Halfway to toffee at least. #neutral
Dob: Nothing from a cow though. No milk no cream. Oat's fine. Cow goes through me faster than I do. #worried
Dob: And don't worry if I scream, I always burn my mouth, I haven't got time in the schedule for blowing. #happy
@order mon_dob
* [suits]
    He throws it back and screws up his face, ready. Nothing happens. He opens one eye.
    Dob: It's cold. You can just HAVE them cold? #surprised
    Dob: I can taste it. I haven't tasted anything since about March. Is this what tongues are for? #laughing
    @mood dob cheerful
    @note dob Has discovered ice.
* [asked]
    He throws it back, and screams, briefly, with his eye on the clock.
    Dob: Lubbly. Thass the thtuff. #happy
    @mood dob cheerful
* [slip]
    ~ dob_slipped = true
    Dob: Ooh that's creamy. That's really creamy. How d'you get an oat to do that? #happy
    Dob: Oh no. #surprised
    Dob: It's fine. I've got twelve minutes and I know every toilet in the postcode. #worried
* [other]
    Dob: Is this what {drink} is? It's like licking a library. #surprised
    He takes four sugar lumps from the bowl and posts them in after it.
    Dob: There we go. It'll mix on the cobbles. #happy
- Dob: You know you've got the wall? Round the side? Best wall on my route. #happy
Dob: Green van driving over the sea. Fish looking up at it. Been there since before I was born. #neutral
Dob: Only the passenger seat's just plaster. Whoever it was did every scale on every fish and then not that. #thinking
@topic mural
* [Who painted it? #frank]
    Dob: Doesn't say. No name no number. I hate that in a wall. #thinking
* [Maybe the passenger's running late. #wry]
    Dob: Thirty years? You'd get a card through the door. #laughing
    Dob: I mean sometimes things are late and there's a good reason and it's nobody's fault. #worried
    @closer dob
* [Miss Garrow keeps an empty seat too. #topic:second_cup]
    Dob: Dead husband. Everyone knows that. Lost at sea or a roundabout or something. #neutral
    Dob: Definitely dead though. Isn't he? They don't write, do they, when they're dead? #worried
- Dob: What time's she come in? Just so I know. For traffic. #embarrassed
* [Ten. Come at nine and I'll have it ready. #warm]
    Dob: Nine at Number Nine. I can remember that it's practically a poem. #happy
    @closer dob
* [Ten. Have you got something for her? #frank]
    Dob: NO. Ha. What? That's my ninety seconds. #surprised
    It has been seventy.
- @note dob Sweet, and no dairy. Oat milk is fine.
@leave dob
@recap Dob has delivered 2,006 things out of 2,006, and keeps patting his jacket.
-> DONE

=== mon_lowell ===
At ten to closing, a cloud in a lanyard gets stuck in the door, apologises to it, and comes through.
@enter lowell weary
Lowell: Hi. Sorry. Hope you're well. I got off at the wrong stop and yours was the light that was on. #tired
Lowell: Lowell. I'm a sheep, under this. I was due to be shorn in May but it kept getting pushed. #tired
He reaches into his own shoulder for his wallet, and brings out a stapler.
Lowell: Oh, good. There's been a whole email about that. #surprised
Lowell: Sorry, is your toast meant to be looking at me? It's fine. I just like to know who's in a meeting. #worried
* [Long day? #warm]
    Lowell: It's been a long Friday. #tired
    You: It's Monday.
    Lowell: I haven't really closed out Friday. #tired
    @closer lowell
* [What else have you got in there? #wry]
    Lowell: I don't have full visibility. Something hatched in August, but it's moved on to other opportunities. #wry
    @closer lowell
* [You look terrible. #frank]
    Lowell: Thank you. That's really useful feedback. Everyone at work says I look busy. #happy
- Lowell: I do spreadsheets for Crake Estates. I'm on something called Project Teaspoon. #neutral
Lowell: It's sixteen units, all letters. They take the names off so that we don't get attached. I add them up. #neutral
@topic teaspoon
Lowell: I sent in draft nine tonight. So there's actually nothing I can do until morning. Nothing at all. #thinking
Lowell: I thought I'd use the time to sit up and look at the sent folder. #tired
Lowell: So, an espresso, please. Nothing on top, if that's okay. Toppings go into the wool and I never hear back. #neutral
He yawns. It goes on so long that the cat joins in and finishes first.
@order mon_lowell
* [suits]
    ~ lowell_slept = true
    Lowell: Sorry, just to flag, I don't think this is an espresso. It's making my shoulders go down. #surprised
    Lowell: I didn't know they went down this far. There's a neck here. #happy
    @mood lowell calm
    @note lowell Asks for coffee. Needs the opposite.
* [asked]
    It is gone before you have let go of the saucer. His left eyelid starts to flicker.
    Lowell: Perfect. Ignore the eye. It does that when it's aligned with our goals. #happy
* [slip]
    He lifts the cup. When he lowers it, the topping has gone, and he has not had any.
    Lowell: No, that's on me. Literally. I'll find it in the spring. #embarrassed
* [other]
    Lowell: This is more of a {drink} direction than I'd pictured. #thinking
    Lowell: But the client changed the brief on me four times today, and none of those came in a nice cup. #wry
- Lowell: There's an error in it, is the thing. In draft nine. One row that can't be right. #worried
Lowell: I sent it anyway. I've never done that. I keep thinking I can hear it. #worried
* [Set the cat on his lap. #lap]
    ~ cat_in_wool = true
    ~ lowell_advice = "cat"
    The cat treads a circle, sinks to the ears, and is gone. Somewhere in Lowell, purring starts.
    Lowell: Oh. Is that me? No. Oh, that's very good. Can that be a recurring meeting? #happy
    It takes you both some time to get it out. It is holding a highlighter.
    @closer lowell
* [Nobody reads draft nine. #wry]
    ~ lowell_advice = "nobody"
    Lowell: That's a horrible thing to say. #surprised
    Lowell: Could you say it again, a bit slower? #happy
    @closer lowell
* [Bring it in tomorrow. We'll look at it together. #warm]
    ~ lowell_advice = "together"
    Lowell: It's strictly confidential. #worried
    Lowell: I'll bring it about seven. #happy
    @closer lowell
* [Then tell them it's wrong. #frank]
    ~ lowell_advice = "tell"
    Lowell: Just... tell them. With words. Gosh. I could certainly draft something towards that. #thinking
- Lowell: What's this street called? For the expenses. No, don't worry, I'll put "various". #tired
@note lowell Nothing on top: it gets into the wool.
@leave lowell
@recap Lowell is adding up sixteen of something, and one row is wrong.
-> DONE

=== mon_closing ===
There is a postcard on the mat from Corrie, who was going to run this place with you. "Lisbon is MAD!"
It goes in the shoebox with the others.
You put Miss Garrow's second tea on the sill outside, stone cold, and go in to do the floor.
Halfway through, the cat stops washing with one leg in the air, and stares at the window.
There is a small sound, of china being set down carefully.
* [Go straight out. #frank]
    The street is empty from end to end. Down in the turning circle, a tarpaulin is just settling.
* [Finish the floor. Let them have their tea. #warm]
    You mop the same corner until the cat puts its leg down. Then you go out.
- The cup is empty. In the saucer is a coin that has not been legal for twenty years.
The handle has been turned to the left.
@recap Somebody drank the second cup.
-> DONE
