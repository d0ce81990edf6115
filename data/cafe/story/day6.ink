=== sat_wyn ===
The van is still wearing your drainpipe. Under its wiper is a test sheet, with three more stapled on.
At twenty to ten its door slides back, and somebody low and wide crosses the pavement.
@enter wyn guarded
Wyn: Axle's gone. Part takes a week. #neutral
Wyn: So I'm here. Don't ask. #stern
* [I wasn't going to. #warm]
    Wyn: Good. #neutral
    You wipe the counter. She watches you not asking. She seems to think that you do it well.
    @closer wyn
* [What did she say last night? #frank]
    ~ pried = pried + 1
    Wyn: That's asking. #stern
    Wyn: Fourteen minors. Then went home. Heard the bolt go. #sad
* [You can't park there. #wry]
    Wyn: So I'm told. In writing. #wry
    @closer wyn
-
{
- reply == "biscuit":
    Wyn: You're the biscuit. Buy a tin. #wry
- reply == "ten":
    Wyn: You're "fine at ten". Cheek. #wry
- else:
    Wyn: You're "To what?" Awful lettering. #wry
}
{warned_wyn:
    Wyn: Your spoon. It dented me. #neutral
    She lays it on the counter. She has done your initials on the handle, in gold.
}
She looks round at the walls, one at a time.
Wyn: Was Naples yellow. Now it's phthalo. #thinking
Wyn: Same clock. Still slow, then. #neutral
It is not slow. It says six minutes to ten, and she has taken off her cap and put it back on twice.
Wyn: Tea. Black. Strong. No sugar. #neutral
Wyn: Never sugar. It draws wasps. They get in the paint. #stern
Wyn: Not used to it hot. I put it down. I do a letter. I do another letter. Then it's Thursday. #thinking
@order sat_wyn
* [special]
    -> first_sip_wyn ->
* [suits]
    She puts one claw in it, and nods.
    Wyn: Stone cold. Like the sill. #happy
    Wyn: Took you ten seconds. Took her all day. #wry
    @mood wyn calm
* [asked]
    Wyn: Burnt umber. That's right. #neutral
    She moves it to the draughty end of the counter, and leaves it there to ripen.
* [slip]
    Wyn: Sugar. #stern
    It is December, and snowing. She still checks over her shoulder for the wasp.
* [other]
    Wyn: Nice colour. I'd do a door in it. #thinking
    Wyn: Wouldn't drink a door. #neutral
- @note wyn Clue: black, strong and stone cold. Never sugar.
Ten o'clock comes. You both look at the door, and the door looks back.
Wyn: She's never late? #worried
You: Once. There was a hat.
Five past. Across the road, the curtains of Number Twelve are drawn so tightly that they look ironed.
Wyn: She got my letter, then. In the end. #worried
You: It went through the wash. There's a blot. "If you", blot, "see me, put the saucer on the cup."
Wyn: "Can bear to." #embarrassed
Wyn: Lid on meant yes. #neutral
@topic saucer
{saucer_on:
    Wyn: And the lid was on. So she guessed. Always was sharp. #thinking
    Wyn: So why's she not here? #worried
- else:
    Wyn: And the lid was off. So that's a no. #sad
    Wyn: I was leaving. Properly. Hill had other ideas. #tired
}
* {saucer_on} [She hasn't read it. She was keeping snow out. #frank]
    ~ saucer_told = "snow"
    Wyn: Snow. #surprised
    Wyn: I crashed for a lid. #sad
    She thinks about it for as long as it takes the radiator to tick nine times.
    Wyn: Minded about the snow, though. #thinking
    @closer wyn
* {saucer_on} [Give her time. It was a big yes. #warm]
    ~ saucer_told = "yes"
    Wyn: It was. Very straight. Dead centre. #happy
    You find something to do at the other end of the counter.
* {not saucer_on} [She put it on. It came off in here. #frank]
    ~ saucer_told = "meddled"
    You tell her about the snow, and the window.
    Wyn: So she said yes. Without knowing. And you said no. Without knowing. #surprised // recalls: It came off in here
    Wyn: This street needs proper signs. #stern
    @closer wyn
* {not saucer_on} [She hadn't read the letter. It wasn't a no. #warm]
    ~ saucer_told = "nothing"
    Wyn: Wasn't a yes. #neutral
    Wyn: Was just a cup. #sad
- At half past she gets down from the stool. She picks up her cup to bring it to you, and it rattles.
She changes paws.
Wyn: Cold in that van. #stern
@leave wyn
@recap Wyn is stuck for a week. The saucer meant yes.
-> DONE

=== sat_pell ===
The light goes out of the doorway, and stays out. Somebody is standing in it, talking to your drainpipe.
"Well, you've had a nasty knock," he is saying. "No, don't try to drain."
@enter pell calm
Pell: Pell. I own the building, I'm sorry to say. I've come about the pipes. #neutral
* [Is it bad? #frank]
    Pell: Three inches by a half. #thinking
    You: Is that bad?
    Pell: She was three inches by three. #sad
* [How are you, Mr Pell? #warm]
    Pell: About seven foot two. Thank you for asking. People don't. #happy
    @closer pell
* [The pipes have been asking after you. #wry]
    Pell: Have they? What did they say? #surprised
    You have to make something up. He listens with his head on one side.
    Pell: That'll be the cold feed. She exaggerates. #happy
    @closer pell
- He lays a length of elbow on the counter, and pats it.
Pell: I put her up the year of the flood. You keep that bit. She'd like to stay in the building. #sad
@keepsake pipe_bend
Behind the wall, the boiler clears its throat.
Pell: Hello, Gladys. Is this the new one? Are they kicking you on the left? #happy
The boiler knocks twice.
Pell: She says you're a bit high. It wants to be about nine inches off the floor, and fond. #neutral
Pell: I'll take something while I'm here. Rich, and hot enough to solder with. #neutral
Pell: No ice. I've spent my life getting it out of things. #stern
Pell: My father had a little black coffee out of a machine like that. Size of a nut. Twice the strength. #thinking
@order sat_pell
* [special]
    -> first_sip_pell ->
* [suits]
    The cup goes in under the moustache and comes out empty. Steam leaks from both ends of it.
    Pell: That's found every bend in me. That's gone right down to the drain cock. #happy
    @mood pell cheerful
* [asked]
    Pell: That's a good thick one. That would stop a weep in a joint. #happy
* [slip]
    Pell: Ice. #worried
    He takes off his scarf, and lags the cup with it.
* [other]
    Pell: Bit thin. It'd get past a washer, would {drink}. #thinking
    Pell: Still, it's not the cup's fault. Is it, my love? No. #neutral
- @note pell Clue: his father took espresso, at twice the strength. No ice.
Something under your sink goes "plip".
Pell: That's your trap. She's been doing that since August. #worried
Pell: I'd get down and see to her, only I've got my good trousers on. #embarrassed
They are tied at the knee with string.
* [Tell me what to look for, and I'll get down. #warm]
    ~ pell_floor = "spared"
    You lie under the sink and describe things. He stands over you, saying "Is she? Oh, the poor girl."
    Pell: Put a bowl under. I'll come back when I'm dressed for it. #neutral
    @closer pell
* [When were you last on a floor, Mr Pell? #frank]
    ~ pell_floor = "asked"
    Pell: Three-quarter inch. #stern
    You: That isn't a date.
    Pell: It's a very common size. Put a bowl under. #embarrassed
* [Send the cat in. #cat]
    ~ pell_floor = "cat"
    The cat goes into the cupboard. There is a "plip". The cat comes out with a wet head and a grievance.
    Pell: Left ear. That's the back nut, then. That's a useful animal. Put a bowl under. #happy
    @closer pell
- He mops his whiskers with a thick document. It says CRAKE ESTATES, with a yellow tab where he is to sign.
Pell: Lovely paper, this. I've cut two gaskets out of the appendix. #neutral
* [Are you going to sell us? #topic:teaspoon]
    Pell: Two hundred and twelve yards. #sad
    You: What is?
    Pell: Ladle Street. It was a hundred and eighty when I started. I've measured and measured. #tired
    @closer pell
* [That looks important. #wry]
    Pell: It's a hundred and twenty grammes to the square metre. They must want it very badly. #thinking
* [Do you need a new washer, or a lie-down? #frank]
    Pell: Sixteen buildings, forty-one toilets. You don't lie down. You'd hear them. #tired
    @closer pell
- @topic floor
Pell: I've said I'll give my answer at the fair, after the raffle. That's eight days. #neutral
Pell: Goodbye, Gladys. Don't sulk, I'm only at Number Four. #happy
@leave pell
@recap Mr Pell came about the pipes, and did not bend down.
-> DONE

=== sat_form ===
@enter wyn calm
@enter lowell hurried
@music caper
Wyn has come in to be warm. Lowell has come in behind her, at a respectful distance, for the fourth time.
Lowell: Ms Tolliver! Hi. Lowell. We spoke through the van. #happy
Wyn: You spoke. #neutral
Lowell: Can I just say how pleased we all are that you're alive. #happy
Wyn: Who's we? #stern
Lowell: Well, me. It's actually a disaster for the company. #embarrassed
{hearts_lowell >= 1:
    Lowell: It's my day off, so I'm only here as a person. I've put the lanyard on inside out. #happy
}
Lowell: So it's one signature, and then nobody can touch the wall, and the whole scheme falls over. #neutral
Lowell: I've brought a clipboard. It's been in me, so it's warm. #happy
She reads the form with her nose an inch from it. She is not reading the words.
Wyn: Who spaced this? #stern
Lowell: I'll feed that back. Could I get a drink? I need to be persuasive, and I've no caffeine to do it with. #worried
Lowell: Something sweet, please. People like you more when your breath smells of pudding. There's a study. #thinking
Lowell: I've actually been awake since the level crossing came up. Ignore that. Sweet. #tired
@order sat_lowell
* [special]
    -> first_sip_lowell ->
* [suits]
    Lowell: Oh. That's not persuasive at all. I can feel myself taking things offline. #happy
    He stops talking for nearly a minute. Wyn looks at him with something like interest.
    @mood lowell calm
* [asked]
    Lowell: Lovely. Is it working? Ms Tolliver, do you find you like me? #happy
    Wyn: Stand further off. #stern
* [slip]
    His eyelid starts up.
    Wyn: Is he winking at me? #surprised
    Lowell: It's medical. But I do also think very highly of you. #embarrassed
* [other]
    Lowell: Right. No, that's fine, I'll just have to use the facts. #worried
- A list has worked its way out of his shoulder. "Ideal drink. Chamomile. Almond? Steam. Cake smell."
Lowell: That's a personal project. #embarrassed
@note lowell Clue: his list says chamomile, almond, steam, and a smell of cake.
Wyn has got as far as box nine, and stopped.
Wyn: "Permanent address." #stern
Lowell: It's a formality. It's just wherever you're going to be from now on, for ever. #neutral
She puts the pen down as if it had moved.
* [Put "the van". It isn't going anywhere. #wry]
    Lowell: It has to have a letterbox. I checked. There was a test case with a whale. #sad
    Wyn: Van's got several holes. #wry
    @closer wyn
* [Leave it with her, Lowell. #warm]
    Lowell: Of course. No pressure. It's only sixteen households. Sorry, that was pressure. It slipped out. #embarrassed
    Wyn: Ta. #neutral
    @closer wyn
    @closer lowell
* [It's the whole street, Wyn. #frank]
    ~ pried = pried + 1
    Wyn: I know what it is. I did its numbers. #stern
    Wyn: That nine's mine. Took two days. #sad
    @closer lowell
* [Isn't it Number Twelve? #topic:second_cup]
    ~ pried = pried + 1
    Wyn: Not been asked. #stern
    Lowell: I thought you didn't like being asked. #thinking
    Wyn: Eat your clipboard. #embarrassed
- @topic form
Wyn: Wall's not finished. No face. I don't sign unfinished. #stern
Lowell: Oh, well, that's easy! How long does a face take? #happy
Wyn: Thirty years, so far. #neutral
Lowell: I'll put "in progress". #tired
@leave lowell
@recap One signature would save the street. It needs an address to go with it.
-> DONE

=== sat_closing ===
@enter wyn
@music tender
You stack the chairs. Wyn lifts her feet for the mop, but does not go.
The till says that nobody ordered two teas today. It has never had to say that, and it jams.
Wyn: How does she take it? #neutral
Wyn: Still black with milk? Still no mint? #thinking
You make it. She carries it to the door in both paws, and stands there.
Wyn: Got a sill, has she? #embarrassed
* [It's the one with the spikes, for pigeons. #wry]
    ~ sent_over = "tea"
    Wyn: Course it is. #wry
    @closer wyn
* [Take her a biscuit too. #warm]
    ~ sent_over = "biscuit"
    Wyn: She'll think I've gone soft. #stern
    She takes two.
    @closer wyn
* [You could knock. #frank]
    ~ sent_over = "knock"
    Wyn: Could. #neutral
    Wyn: Paws are full. #embarrassed
- @leave wyn
It is forty yards. She looks both ways, twice, in a street where the only vehicle is her own.
She puts the cup on the sill of Number Twelve, and turns the handle to the right.
{sent_over == "knock":
    She raises a paw to the door. It stays up for some time. Then she uses it to straighten the number.
}
@recap Tonight the tea is on the other sill.
-> DONE
