=== fri_lowell ===
Snow. At half past nine, part of it stands up and knocks.
@enter lowell rattled
Lowell: I've been here since seven. I wanted to be early for being early. Some children gave me a nose. #worried
He takes off the carrot and puts it away for later.
{
- figures == "true":
    Lowell: I put the tea back. Eleven pounds. It's the only black number on the page. Somebody tried to swat it. #happy
- figures == "kind":
    Lowell: I tried it with six teas. Then I thought she'd want a bun. You're now the third biggest café in Europe. #worried
    Lowell: I've saved both versions. One's called FINAL and one's called FINAL PRISON. #embarrassed
- else:
    Lowell: I decided it myself, like you made me. I put the tea back. Then I was sick in a recycling bin. #happy // recalls: decide it myself
}
Lowell: And this is the form. 14C, Declaration of Continuing Artist. I just need her to vouch. What's she like? #neutral
* [She'll mark you. Don't argue. #frank]
    Lowell: Oh, an appraisal. I can do those. You just go limp. #happy
* [Have you ever taken a driving test? #wry]
    Lowell: Once. I don't remember much. There was a very tall lady, and then I got a bus pass. #thinking
    Lowell: Why are you looking like that? #worried
    @closer lowell
* [She's had a hard week. Go gently. #warm]
    Lowell: Gently's all I've got. I was once asked to leave a library for being too tentative. #wry
    @closer lowell
-
{
- manner == "wry":
    Lowell: I've been writing down your jokes, by the way. I tried one in a meeting, and it was minuted. #thinking
- manner == "frank":
    Lowell: You just say things, don't you? I tried it yesterday. I said "no" to a printer. #thinking
- else:
    Lowell: You're always so kind. I keep waiting for it to turn out to be a restructure. #thinking
}
Lowell: Anything hot, please. No caffeine. I'm told I'll start to notice a benefit in quarter three. #tired
Lowell: Is anything a bit lively without being coffee? A root, maybe? I only need ten minutes' nerve. #worried
@order fri_lowell
* [suits]
    Lowell: Oh! It's got a point on it. And the eye's not going. That's just me, being awake. #surprised
    Lowell: I'm going to ask her a direct question. I might not even say "just". #stern
    @mood lowell cheerful
* [asked]
    Lowell: That's hot, thank you. I'm thawing. Sorry about your floor, in advance. #happy
* [slip]
    Lowell: That's caffeine. Oh dear. I'm going to be winking at her the whole time, and it's about a bereavement. #worried
* [other]
    Lowell: Ice. Yes. No, it's good to have continuity. #tired
- @recap Lowell brought Form 14C, and a carrot.
-> DONE

=== fri_garrow ===
@enter lowell
@enter garrow guarded
Ten o'clock exactly. Miss Garrow is wearing a coat that you have seen before, on a wall. It has a stain.
Garrow: It is the warmest I have. There is a snowdrift at my table. #stern
{mood_lowell == "cheerful":
    Lowell: Lowell, Crake Estates. I'm knocking down your street and I'd like some help stopping me. #stern
    Garrow: That is the first clear signal I have had from you. Nine years ago, was it not? The level crossing. #surprised
- else:
    Lowell: Hi, sorry, Lowell, just wondered if I could just grab you for just a... #worried
    Garrow: Nine years ago. The level crossing. You stopped on it to let a train go first. #stern
}
Lowell: You said I was the most considerate person who'd ever nearly killed you. #embarrassed // recalls: nothing
He explains. It takes the rest of your napkins. She reads the form twice, and corrects a comma.
Garrow: I will not be rushed. I have not ordered. Is that orange peel? #thinking
Garrow: She dried it on the dashboard. It slid from side to side. One could mark her corners by it. #sad
{had_flask:
    Garrow: That is what was missing on Wednesday. She put it in the flask. #surprised
}
Garrow: Yesterday you gave me {served_garrow} and I told you everything. Today I am on my guard. #stern // recalls: She took seven tests
Garrow: The usual. #stern
@order fri_garrow
* [suits]
    {cup ? "chai":
        She takes one sip, and puts out a wing to steady herself against a dashboard.
        Garrow: Third test. Gasworks Road. The sun was coming through the bottles in the back. #happy
        Garrow: You will make me this again, some time when there is not a sheep. #sad
        @closer garrow
    - else:
        She breathes it in. She leans, very slightly, as if the room were taking a bend.
        Garrow: Too fast. She always took that one too fast. #happy
    }
    @mood garrow calm
    @note garrow Orange peel, dried on a dashboard.
* [asked]
    Garrow: Thank you. It is a comfort that one thing in this street is where I left it. #neutral
* [slip]
    ~ minors = minors + 3
    Garrow: Mint. Today. #stern
    Lowell: Oh, I had one of those in my test! #happy
    Garrow: I know. I found it in my crest. #stern
* [other]
    ~ minors = minors + 1
    Garrow: Five days, and still you surprise me. I used to say that to people just before I took the wheel. #wry
- Lowell: So it's only box six. "Is the artist living?" I've got down that he was your husband, and drowned. #neutral
Garrow: If I sign this, it will be all round the launderette by noon. #thinking
Garrow: They will want to know where he went, if not down. I shall have to say "the turning circle". #sad
* [You'd lose the pie. #wry]
    Garrow: It was never a good pie. I have been eating it out of respect for a man that the launderette made up. #laughing
    @closer garrow
* [You don't have to. It's only a café. #warm]
    Garrow: It is not only a café. It is where I said I would be. #stern
    @closer garrow
* [She leaves tonight. She told me, on a bus ticket. #frank]
    ~ told_of_paint = true
    Garrow: Tonight. In this. On those tyres. #surprised
    Garrow: Give me that pen. #stern
    @closer garrow
- Lowell offers her a choice of nine pens, and a thermometer.
Garrow: Wyn Tolliver is not a sailor, and she is not dead. #stern
Garrow: She is a sign painter with no clutch control, and she is LATE. #stern
She says it in her outdoor voice. Across the road, some snow slides off the launderette.
Lowell: That's brilliant. Then I just need her signature too, before the fair. She's not going anywhere, is she? #happy
You draw breath. He sees your face, writes "TBC", and runs for his bus.
@leave lowell
{
- verdict == "major":
    Garrow: You gave me a major. I have put it on the mantelpiece. One is allowed to retake, you know. #neutral // recalls: That's a major
- verdict == "hesitation":
    Garrow: "Undue hesitation." I said it to the bathroom mirror this morning. It had no defence. #wry
- verdict == "rebooking":
    Garrow: I telephoned Mr Dunn. He is ninety-one. He says that she was offered him five times. #embarrassed
- else:
    Garrow: Tell your cat that I have considered its verdict, and shall not appeal. #wry
}
{
- manner == "wry":
    Garrow: Your total for the week is {minors}. You are flippant at junctions, but you do look. #neutral
- manner == "frank":
    Garrow: Your total for the week is {minors}. You brake rather hard, but one knows where one is. #neutral
- else:
    Garrow: Your total for the week is {minors}. You give way too much. I have been taking advantage of it. #neutral
}
Garrow: If there is anything for me in the post, it may wait. I have had enough news for one morning. #tired
She stands, and looks at the second tea, and at the weather.
Garrow: It will get snow in it. #thinking
She takes the saucer from under the cup and puts it on top.
Garrow: Put it out like that. Exactly like that. #neutral
@leave garrow
@recap Miss Garrow gave up a husband and a pie, and put the saucer on the cup.
-> DONE

=== fri_dob ===
It is dark, and the cup is already on the sill in its little hat, when Dob comes in carrying his bicycle.
@enter dob rattled
{
- dob_plan == "sender":
    Dob: I went to the van. I knocked. It said "No." I hadn't asked anything yet. So it's this one or nothing. #worried
- dob_plan == "confess":
    Dob: I wrote it all down like you said, shorts and everything. It's six pages. It's longer than the letter. #worried // recalls: say what happened
- else:
    Dob: You said you'd stand next to me and I was coming at ten I swear I was. #worried // recalls: stand next to you
}
Dob: Then the snow got in my gears and I've done fifty-three drops on FOOT. Like a postman. #tired
Dob: And I've just been to Number Twelve. I did it. I rang the bell. She's out! She's at bunting! #surprised
Dob: Twenty-two days I'm hiding from her and she's OUT. #stern
Dob: Sweet. Top of the meter or near it. No cow. #tired
He looks at a stool. Then he climbs up on it and, a bit at a time, sits.
Dob: I've not got anywhere to be. It can be hot. One of those slow ones that stroke you on the way down. #thinking
@order fri_dob
* [suits]
    He waits for it to cool. It takes four minutes, and he watches the whole thing.
    Dob: You've got a clock. You've got pictures. Has it always been this big in here? #happy
    @mood dob calm
    @note dob Has been seen sitting down.
* [asked]
    Dob: There he is. There's the lad. I can feel my teeth singing. #happy
* [slip]
    {dob_slipped:
        Dob: Number Nine I'm going to get you a picture of a cow with a line through it. For Christmas. #wry
    - else:
        Dob: All week you remembered! And the library's SHUT! #surprised
    }
* [other]
    Dob: That's not sweet enough. Is this growing up? Is it just {drink} from now on? #tired
- He has put the envelope on the counter, next to the steamer. It has been there for some minutes.
With a small sigh, it comes open.
Dob: I didn't do that. You saw. That was weather. #surprised
* [Fold it shut. It's hers. #frank]
    You reach for it. So does the cat, which is quicker, and spreads it out flat by lying on half.
    Dob: I'm not reading it. It's just going in. I can't stop it, it's like a cereal box. #worried
* [Wyn goes tonight. We have to know. #topic:wyn]
    Dob: TONIGHT? Okay. Okay. It's not reading, it's checking for damage. #worried
    @closer dob
* [Check it for damage. Slowly. Left to right. #wry]
    Dob: That IS procedure. #thinking
    @closer dob
- Most of it is a pink cloud. A few words have survived the spin.
"Edith. Turned round." Then nothing for a long way. "...sea was all right. Not as good as the tin."
"Back for five nights, to finish you. Won't knock. If you..." Then a blot, the size of a thumb.
"...see me, put the saucer on the cup."
Dob: FINISH her? #surprised
You: The painting, Dob.
Dob: Oh. Right. But if you what see me? If you WANT to see me? If you'd RATHER NOT see me? #surprised
Dob: It's a medium blot! It could be either! #worried
Dob: Well it's fine. It's fine because nobody'd put a saucer on a cup. Why would you. Who does that. #happy
He follows your eyes to the window.
Dob: Number Nine why's it wearing a hat. #worried
You: She didn't want snow in it.
Dob: So she's said something. And she doesn't know she's said it. And we don't know what it is. #worried
Dob: I'll get her. Church hall, on foot, there and back with a heron, nineteen minutes. #stern
{hearts_dob >= 2:
    ~ dob_scanned = true
    He stops at the door, gets out his scanner, and points it at the envelope. It makes a low, rude noise.
    Dob: Ninety-nine point nine five. #sad
    Dob: Huh. I thought it'd hurt more in the legs. #surprised
    @note dob Is on 99.95 per cent, and alive.
}
@leave dob
@recap The letter asks for a saucer on the cup. It means yes, or else no.
-> DONE

=== fri_closing ===
@music tender
Nineteen minutes. After six of them, round the side of the café, the brush stops.
You hear a lid being pressed on to a tin. You hear a ladder being folded.
The cup is just outside the window. You could reach it from here.
* [Leave the saucer on. She said exactly like that. #frank]
    ~ saucer_on = true
    You put your hands in your apron, and turn off the lamp.
* [Take it off. A lid looks like a no. #warm]
    ~ saucer_on = false
    You open the window an inch, slide the saucer under the cup, and turn off the lamp.
* [Let the cat decide. #cat]
    ~ saucer_on = false
    You open the window. It is a cat, and that is a saucer on the edge of something.
    It lands in the geranium. You turn off the lamp.
- A broad, low shape stops at the sill. It stands there until there is snow on it.
{warned_wyn:
    It is holding last night's bus ticket, and your spoon. It reads the ticket, and then the cup again.
}
For the first time this week, it does not drink the tea. It walks away, fast, towards the turning circle.
A tarpaulin slides off. An engine coughs, and catches.
{saucer_on:
    The van comes up the street, slows at your door, and signals. She is going to park.
    It is a big space. She lines up beautifully. She has not allowed for the snow.
- else:
    The van comes up the street with its roof rack tied down, and passes your door. She is going.
    At the corner it stops, for a long time. Then it starts to slide back down, quite slowly, on the snow.
}
Your drainpipe comes away from the wall with a sound like a tuba being born.
Something green bounces in through the fanlight, and spins to a stop on the counter. It is a wing mirror.
@keepsake wing_mirror
Two sets of feet turn in at the top of the street. The short ones stop. The long ones do not.
{told_of_paint:
    She is carrying a set of snow chains. She must have had them with her all through bunting.
}
The van's window winds down, in jerks.
"Edith," says somebody.
@enter garrow rattled
Garrow: Switch off the engine, please, Miss Tolliver. #stern
She gets out the pad.
@recap Wyn has turned the van round.
-> DONE
