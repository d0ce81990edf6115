=== tue2_pell ===
Fog again. Something is coming up the street, sounding a low note every few yards, like a tanker.
@enter pell weary
Pell: Morning, Gladys. Morning, tenant. I've dropped a washer. #worried
You: Where?
Pell: Outside Number Four. On Friday. I've been keeping an eye on it. #embarrassed
Pell: I'll have my usual rich one, hot. It's this damp. It gets into the unions. #tired
He lowers himself on to the stool by degrees, holding on to the counter. Both knees go off like cap guns.
Pell: That's the stool. #stern
Pell: Number Five gave me some ginger to rub on them. But I can't reach, so it must go down the inside. #thinking
@order tue2_pell
* [special]
    -> first_sip_pell ->
* [suits]
    Pell: Oh, there it goes. It's reached the left one. #surprised
    He swings a flipper under the counter, to and fro, like a boy on a wall.
    Pell: That's eleven degrees I've not had since Easter. #happy
    @mood pell calm
* [asked]
    Pell: Good and heavy. That'll lie in the bottom of me till lunch. #happy
* [slip]
    Pell: You've got a blockage in this. Several. They're clinking. #worried
* [other]
    Pell: I'd run that off for a minute or two before you serve it. It may come through thicker. #thinking
- @note pell Clue: ginger, for the knees.
@enter dob cheerful
Dob: Morning Number Nine morning Number One to Sixteen. Is this anyone's? It was outside Four. #happy
He drops a washer on the counter. Mr Pell looks at it as if it had come back from the war.
Pell: How did you get it? #surprised
Dob: Picked it up. #neutral
Pell: Just like that. Listen to him, Gladys. Just went down and came back. #sad
{dob_record == "kept":
    Dob: I can't stop I'm still on a hundred. I dreamed last night I dropped a grape. #worried
- else:
    Dob: I'm on ninety-nine point nine five now so I've got time to look at the floor. There's loads on it. #happy
    Dob: Nan's left the photo up. She's just put a sticker on. #embarrassed
}
Dob: Your radiator's wrong by the way. It goes tick tick donk. All the others in the street go tick tick tick. #neutral
Pell: Say that again. #surprised
Dob: Tick tick donk. And Number Two's toilet's a semitone flat. I'm only in six seconds but you notice. #neutral
* [Dob fits under things, Mr Pell. #topic:floor]
    ~ apprentice = true
    Pell: I don't need anybody to fit under things. #stern
    Pell: What is he, though? Out of interest. Across the shoulders. #thinking
    Dob: Four inches. Three if I've been told off. #neutral
    Pell: He'd go up a soil pipe. #surprised
    @closer pell
    @closer dob
* [Do Number Six, Dob. #wry]
    ~ apprentice = true
    Dob does Number Six's hot tap, including the shudder. Mr Pell takes off his cap.
    Pell: That's her to the life. That's her jumper gone. I never knew, they don't let me in since the dog. #sad
    @closer pell
    @closer dob
* [He's got sixty drops to do. Let him go. #frank]
    Pell: Quite right. It's no life. You're never dry and nobody's pleased to see you till it's too late. #neutral
    Dob: Sounds like mine with more sitting down. #thinking
    @closer dob
-
{hearts_pell >= 1:
    Pell: I had a lad once. He was with me nine days. He went into conservatories. #sad
    Pell: I've still got his mug. It's had a thermostat in it since 1994. #neutral
    @note pell Had an apprentice once, for nine days.
}
Dob has picked up the postcard by the till. He is looking at the wrong side, professionally.
Dob: Who do you know at Harwick? #neutral
You: That's Lisbon.
Dob: Picture's Lisbon. Postmark's Harwick Ferry Terminal, box two, by the toilets. That's forty miles. #neutral
* [They might send them on in a sack. #warm]
    Dob: With an English stamp on? That's a very thoughtful sack. #thinking
* [Have a look at the other thirty-five. #topic:postcards]
    ~ checked_cards = true
    You get the shoebox. He goes through it like a bank counting notes.
    Dob: Harwick Harwick Harwick Harwick. Harwick. Ooh, Harwick box one. Must've been a treat. #surprised
    Dob: All the same pen. It's a Harwick Ferries pen. It says so where it's leaked. #neutral
    @closer dob
* [Put it down, Dob. It's private. #frank]
    Dob: It's a postcard. It's the opposite of private it's a tiny poster. #neutral
    Dob: Sorry. I've said something. I can tell because it's gone quiet and it's me. #embarrassed
- @topic harwick
Pell: There's a lovely urinal at Harwick. Eighteen foot, all one piece. #happy
@leave dob
@leave pell
@recap Dob can hear what is wrong with a radiator, and where a postcard has been.
-> DONE

=== tue2_bex ===
@enter bex guarded
Bex comes in along the wall, with a portfolio, checking each table for badgers.
Bex: Is she here? I've been a ball for two days. My flatmate used me to keep a door open. #worried
Bex: Did I leave an envelope? It's not important. It's only got my whole life in it. #embarrassed
* {read_offer} [I read it. Junior Visualiser. #frank]
    Bex: Oh, good. Oh, thank goodness. I've been trying to leave it places for weeks. #surprised
    @closer bex
* {read_offer} [Here. I haven't looked. #warm]
    Bex: It's folded the other way. #wry
    Bex: "A kind lie, let down by the production values." It's all right. It's a job. #neutral
* {not read_offer} [It's behind the clock, unread. #warm]
    Bex: Unread? What's the matter with you? Now I'll have to SAY it. It's a job. I've been offered a job. #worried
    @closer bex
* {not read_offer} [What does Crake want with you? #frank]
    Bex: Eyelashes. It's a job. They've offered me an actual job. #embarrassed
    @closer bex
- She takes it back, and sits on it.
Bex: You know the people in pictures of flats that aren't built yet? With the baguettes? Someone does them. #neutral
Bex: It's twenty-six thousand a year and a chair. My mum cleans that office. She's so happy she can't speak. #sad
Bex: Well, she would be. I haven't told her. I haven't told anybody. I've just got to hand in a trial piece. #worried
@topic offer
Bex: Give me something with no colour at all. Beige. Milky. I need to get in the mood. Still no nuts. #tired
Her eye goes to your new bottle, and sticks there.
Bex: Is that apple? That's the exact red of the van's tail light. No. Beige. #thinking
@order tue2_bex
* [special]
    -> first_sip_bex ->
* [suits]
    Bex: You've put the red in. I said beige and you've gone and had an idea. #surprised
    Bex: It tastes like a bonfire in a good way. Oh, this is no use at all, I feel like painting. #happy
    @mood bex calm
* [asked]
    Bex: Perfect. "Asks nothing of the viewer." #tired
* [slip]
    Ping, go three scales. Ping.
    Bex: It IS beige. I'll give you that. It's a very beige way to go. #worried
* [other]
    Bex: "Ignores the brief, but not in a way that goes anywhere." Sorry. That's one of mine, you can borrow it. #wry
- Bex: I dreamed I'd mixed that sea. It was your green, under oat foam, with caramel sinking through it. #thinking
Bex: Then I woke up and drew a man with a loaf. #tired
@note bex Clue: she dreamed of green, under oat foam, with caramel sinking through.
@enter lowell hurried
@music caper
Lowell: Hi! Just a quick one, they think I'm at the dentist. Oh! #surprised
Bex: Oh no. #surprised
Lowell: Rebecca! From the second round! You had that wonderful answer about where you saw yourself. #happy
Bex: I said "in a window, usually". I didn't understand the question. #embarrassed
Lowell: We thought it was very fresh. I wasn't here, by the way. I don't come here. #worried
Bex: Me neither. #worried
The cat climbs into Lowell, by its usual door.
Lowell: Is that the trial piece? Can I? I don't get a say, I only hold the door for the people who do. #neutral
She opens the portfolio. It is a square, in sunshine, full of slim animals carrying bread.
There is a ramp. At the top of the ramp is a machine, and a family is laughing at it.
Lowell: Oh, that's lovely. #happy
Bex: I know. And I know where it is, before you do your face. I knew as soon as I saw the plan. #sad
Bex: Thirty foot by twelve, with a bit out for a drainpipe. It said "remove existing". #sad
Bex: And I thought, I'll just do the sky. And then I'll just do the paving. And it was going really well. #sad
Lowell, who had been getting out a tape measure to break it to her, puts it away.
* [Lowell at least had the excuse of being dim. #wry]
    Lowell: Thank you. Yes. I've been leaning on that quite heavily. #embarrassed
    Bex: I haven't got any excuse. I enjoyed the paving. #sad
    @closer lowell
* [You screamed when somebody touched it up. #topic:mural]
    Bex: I know. I'd had it down for a week by then. I think I thought they'd found out. #embarrassed
    @closer bex
* [Turn the picture round to face the window. #warm]
    You hold it up against the glass. The launderette lines up with a juice bar. The kerb runs straight on.
    Bex: Don't. I measured it by eye. It's the most accurate thing I've ever done. #sad
    @closer bex
    @closer lowell
- @music tender
@mood bex low
Bex: I've put a rowan on it. I've painted out the wall, and put a rowan, and I spent ages on the berries. #sad
Lowell: If it helps, I deleted a pensioner's tea. #sad
Bex: It does, a bit. #sad
{hearts_lowell >= 3:
    Lowell: It's not a bad place, you know. That's what nobody tells you. There's cake on birthdays. #neutral
    Lowell: I was going to do it for a year and then be a vet. You just keep not being in the room when it's decided. #sad
    @note lowell Was going to do it for a year, and then be a vet.
}
Bex: What do I do? It's due Saturday. And don't say "follow your heart", it's never had to pay for a bus. #worried
* [Take the job. Paint on Sundays. #frank]
    ~ bex_advice = "take"
    Bex: Nobody's said that. They all go "oh, but your ART", and then they don't buy any. #surprised
    Lowell: The chair does go up and down. #neutral
    @closer bex
* [You'd be miserable, and very good at it. #wry]
    ~ bex_advice = "refuse"
    Bex: I would, wouldn't I? I'd get promoted. I'd be Head of Baguettes. #worried
    Lowell: That's Martin. He's not well. #sad
    @closer bex
* [Hand in the street as it really is. #warm]
    ~ bex_advice = "true"
    Bex: With the bins? With actual faces? They'd never give it to me. #thinking
    Lowell: They'd have to look at it, though. It goes on the big screen. There's no way of skipping. #thinking
    @closer bex
    @closer lowell
- Bex: Just don't let her see it. Promise. She said I had a good eye. I'm going to live on that until I'm forty. #worried
Lowell: I'll walk you to the bus. I know a way that goes round the turning circle several times. #neutral
He leaves a glossy brochure, to show you the trees. It is some minutes before you notice the portfolio.
@keepsake brochure
@leave lowell
@leave bex
@recap Bex's trial piece is Ladle Street, with a tree where the wall was.
-> DONE

=== tue2_wyn ===
You go to put the portfolio somewhere safe. When you turn round, it is open, and there is a badger in it.
@enter wyn guarded
Wyn: Rowan. #neutral
* [You weren't meant to see that. #frank]
    Wyn: It's four foot wide. #wry
    @closer wyn
* [She feels terrible about it. #warm]
    Wyn: Should. Light's from the gasworks. She's got it exactly. #thinking
    @closer bex
* [It's for a friend. He sells baguettes. #wry]
    Wyn: Doing well, then. #wry
    @closer wyn
- She goes over it inch by inch, breathing through her nose. It takes as long as a bath.
Wyn: Want something hot. For once. Good and lively. Need to think. No sugar. #neutral
Wyn: That foam. You can draw on it? Bet you can't do a fish. #wry
@order tue2_wyn
* [special]
    -> first_sip_wyn ->
* [suits]
    Wyn: That's a fish. #neutral
    Wyn: Six strokes. No scales. Still a fish. #thinking
    Wyn: Could have saved a year. #tired
    @mood wyn calm
* [asked]
    Wyn: That's woken me. Good. #neutral
* [slip]
    Wyn: Third day I've known you. Sugar. Write it down. Big letters. I'll quote you. #stern
* [other]
    Wyn: No life in it. Never mind. I'll think slower. #tired
- She points at the corner of the picture, where a very small dog is looking at a very small bin.
Wyn: See that line? One go. No pencil under. #neutral
Wyn: Used to do that. #sad
She holds her left paw out flat over the counter. You both watch it.
It shakes. It goes on shaking.
@music tender
@topic paw
Wyn: Two years now. Fish are fine. Fish can wobble. #neutral
Wyn: Legs, I used a ruler. #wry
Wyn: Can't do her eye. It's one line. It's got to be right. She'd mark it. #sad
* [Is that why you came back? #frank]
    ~ pried = pried + 1
    Wyn: Thought I'd finish her first. Before it got bad. #sad
    Wyn: Should have overtaken more. #wry
    @closer wyn
* [Say nothing. Put the cat under the paw. #lap]
    The paw goes on shaking. The cat takes this for a new kind of stroking, and leans into it.
    Wyn: Huh. One satisfied customer. #happy
    @closer wyn
    @closer wyn
* [Does Miss Garrow know? #warm]
    Wyn: She saw me park. #wry
    Wyn: No. And she's not to. She'd take my licence. Worked hard for that. #stern
    @closer wyn
* [Bex has a steady claw. #topic:offer]
    Wyn: Has. Wasting it on bread. #stern
    Wyn: Don't organise me. #stern
    She has another look at the dog, all the same.
    @closer bex
- She takes the brush from behind her ear, and writes something on the back of the picture, with her right.
She shuts the portfolio before you can see, and ties all three ribbons.
Wyn: Give her that. Say I never saw. #neutral
@leave wyn
@recap Wyn has seen the picture. She cannot hold a brush still enough for a face.
-> DONE

=== tue2_closing ===
Corrie has been out all day, seeing a man about Morocco. She comes in as you are taking the bins round.
You are gone for nine minutes. When you get back she is in bed, and there is nothing left to do.
The machine has been stripped, backflushed and put together again. The cloths are folded in thirds.
It takes you forty, and you have been practising.
"Picked it up in Naples," says the stockroom door. "Off a nun."
* [Which order? #frank]
    There is a pause. "Two cappuccinos," says the door, and starts snoring.
    @closer corrie
* [Leave the spare apron on the handle. #warm]
    ~ left_apron = true
    You bought two, three years ago. It still has the shop's creases in it. In a minute it has gone.
    @closer corrie
- @recap Somebody has cleaned your machine like a professional.
-> DONE
