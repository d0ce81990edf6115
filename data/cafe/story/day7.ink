=== sun_bex ===
Sun on snow. There is a scream from round the side of the café, and a noise like a dropped pine cone.
A large pine cone rolls in at the door, and unrolls into a pangolin.
@enter bex rattled
Bex: Somebody's DONE something to the WALL. #surprised
Bex: "A shrill entrance. Two stars." Sorry. I review myself, it saves other people the trouble. #embarrassed
Bex: I'm Bex. I'm at the art school. #neutral
Bex: I go away for one week. One. And it's got legs. #worried
@show wall
She takes you out to look, as if you might not have noticed.
Bex: I've copied it every Sunday since I was nine. I've done it six hundred times. I can do the damp. #sad
Bex: And someone's just come along with a tin and coloured it in. They've matched the green. How DARE they. #stern
@show none
* [Maybe it was the artist. #topic:mural]
    Bex: He's dead. He was a sailor. I did my dissertation on him. #neutral
    Bex: "The Absent Passenger: Grief and Pilchards." I got a 58. #sad
    You open your mouth, but she has begun to tell you what the second marker said.
* [Six hundred? Why? #frank]
    Bex: Because it's the only good thing in this town and I can't find out how it works. #stern
    Bex: "Obsessive, and not in the interesting way." #embarrassed
    @closer bex
* [Come in and sit down. You've had a shock. #warm]
    Bex: Don't be nice, I roll up when people are nice. #worried
    Her tail has already started.
- Bex: Can I have something green? I don't mind what it tastes of. I've only got one tastebud, it's for ants. #neutral
Bex: No nuts, though. No almond. I swell up and the scales stick out, I look like an artichoke. #worried
Bex: Ideally that really rude green that comes as a powder. And can you do pictures in the foam? #thinking
Bex: You just foam the milk and poke it. It's the only kind of art that anyone's ever pleased to be given. #wry
@order sun_bex
* [special]
    -> first_sip_bex ->
* [suits]
    She turns the cup all the way round, and then stands back from it.
    {
    - cup ? "drawn_cat":
        Bex: A cat. Bold, to do one with the model watching. Four stars. #happy
    - cup ? "drawn_fish":
        Bex: It's the third pilchard from the left! You've quoted the wall! Four stars. #happy
    - else:
        Bex: A heart. Well, it's been done. But it's been done for a reason. Four stars. #happy
    }
    Bex: And now I'm going to drink it, and it'll be gone, and you'll never have to write about your process. #wry
    @mood bex cheerful
* [asked]
    Bex: Oh, that's a good green. That's a pond with something to hide. #happy
    @mood bex calm
* [slip]
    She sniffs it, and three scales on her forehead stand up with a small ping.
    Bex: Nuts. I'll just look at it. That's mostly what I do with things anyway. #worried
* [other]
    Bex: That's brown. It's all right, most things are. It's what you get if you try. #sad
- @note bex Clue: matcha, for the colour, under foam. No nuts.
All this time one claw has been moving by itself. She tears off the page without looking at it.
It is your cat. It is extremely pretty. It has eyelashes.
Bex: Right. You don't know me and you don't need me to like you. What's wrong with it? #stern
Bex: Everyone says "lovely". My tutor says "lovely". I had a crit last month where somebody said "aw". #sad
* [It's lovely. #warm]
    ~ bex_opinion = "lovely"
    There is a clack, and you are talking to a ball.
    Bex: I know it is. That's what's the matter with it. #embarrassed
* [My cat has never looked that nice in its life. #frank]
    ~ bex_opinion = "honest"
    Bex: No. It looks like it's about to repossess something. #surprised
    Bex: I SAW that. I saw it and my claw went "no, let's do eyelashes". Say something else. #happy
    @closer bex
    @closer bex
* [I'd buy insurance from it. #wry]
    ~ bex_opinion = "advert"
    Bex: Would you? Would you really? Oh, no. #worried
    Bex: That's the most accurate thing anyone's ever said, and you don't even know why. #sad
    @closer bex
* [Show it to the cat. #cat]
    ~ bex_opinion = "cat"
    The cat studies it, and goes round the back of the page to see who it is.
    Bex: Doesn't recognise itself. Thank you. Three years at that school and finally some teaching. #laughing
    @closer bex
- Bex: Keep it. "Would suit a hotel corridor." #neutral
@keepsake cat_sketch
{hearts_bex >= 1:
    As she packs up, you see that there are two sketchbooks. The other is black, with a bulldog clip on it.
    Bex: That's not work. That's just where I put things so I can stop looking at them. #embarrassed
    @note bex Has a black sketchbook that nobody sees.
}
Bex: I'm going to stake it out, and catch whoever it is. I'm going to be devastating. I've got notes. #stern
@leave bex
@recap Bex has copied the wall six hundred times, and wants a word with whoever touched it.
-> DONE

=== sun_garrow ===
At three in the afternoon, when Wyn is known to be asleep, a heron comes in by the back door.
@enter garrow guarded
Garrow: I am not here. I am passing, on my way to somewhere that I am. #stern
She takes a cup and saucer out of her handbag. They have been washed.
Garrow: This was left on my property. #neutral
{
- sent_over == "biscuit":
    Garrow: With two biscuits. She knows that I only ever eat one. It was a deliberate provocation. #stern
- sent_over == "knock":
    Garrow: And somebody has straightened my 2. It has been crooked since the Jubilee. I liked it crooked. #stern
- else:
    Garrow: Among the pigeon spikes. She had got it exactly between them. She could never do that with a van. #stern
}
* [Did you drink it? #frank]
    Garrow: It was stone cold and it had a skin on it. Is that what I have been doing to her? #worried
    You: She's got a taste for it.
    Garrow: Then I have ruined her palate as well. #sad
    @closer garrow
* [Foxes, I expect. #wry]
    Garrow: Do not be clever on a Sunday. #stern
    Garrow: A fox would have warmed the pot. #wry
    @closer garrow
* [I missed you at ten yesterday. #warm]
    Garrow: I was in the hall, in my coat. I was there from a quarter to ten until it got dark. #embarrassed
    Garrow: It is a good hall. I had not given it enough time. #sad
    @closer garrow
- Garrow: The whole street knows that I am not a widow. I was stared at all through the second hymn. #neutral
Garrow: Mrs Ames has taken it very hard. She says that she will always remember him, whatever I say. #wry
Garrow: And a man gave up his seat to me on the bus, and then remembered, and stood there. #tired
Garrow: One tea. It feels like hopping. #sad
Garrow: Make it a weak one. I have not slept, and I do not intend to start. I have things to go over. #tired
Her eyes close. Her neck sinks by a foot, and is hauled back up.
@order sun_garrow
* [special]
    -> first_sip_garrow ->
* [suits]
    Garrow: This is not tea. This is a hot meadow. #stern
    Garrow: I shall report you to the... to the people. Presently. #tired
    She sleeps for eleven minutes on one leg, and wakes much improved, and denies it.
    @mood garrow calm
* [asked]
    Garrow: Yes. One can see the bottom of the cup. That is how I feel. #tired
* [slip]
    ~ minors = minors + 3
    Garrow: I had thought that this week could hold nothing further. #stern
    She feels in her handbag for the pad, and then remembers where she left most of it.
* [other]
    ~ minors = minors + 1
    Garrow: I see. One minor. It is a comfort to find that standards have not risen in my absence. #wry
- Garrow: You will have been wondering about Friday night. #neutral
Garrow: I had thirty years in which to prepare. I have had the remarks on a card since the day she left. #sad
Garrow: The window came down. She had gone grey in the black parts. She said, "Edith." #sad
Garrow: And I said, "Your nearside tyre is on the kerb." #embarrassed
Garrow: After that it was like a hill. I could not find the place to stop. I did her for the wipers. #worried
@topic remarks
* [What's on the card? #frank]
    Garrow: Three headings. #stern
    Garrow: The first is "Weather". I thought that I should ease in. #embarrassed
    @closer garrow
* [Was the tyre on the kerb? #wry]
    Garrow: It was in the GERANIUM. I was being kind. #stern
    @closer garrow
* [She waited here for you until half past. #warm]
    Garrow: Half past. Thirty minutes. #thinking
    Garrow: Well, it is a start. That is a minute a year. #wry
    @closer garrow
* [She asked you a question, with a saucer. #topic:saucer]
    Garrow: If she has a question, she may put it in writing. #stern
    You: She did.
    Garrow: Then I shall read it when it is delivered, and not have it second-hand from the caterer. #stern
-
{hearts_garrow >= 3:
    Garrow: I will tell you what I am afraid of, since I am not here. #neutral
    Garrow: I am very good at waiting for her. I have no idea whether I am any good at her. #worried
    @note garrow Is good at waiting, and has not tried the other thing.
}
Garrow: She has still got the flask. And orange peel, all along the dashboard. I did her for that too. #sad
@note garrow Clue: the flask held chai, with milk and orange peel.
Out in the van, somebody turns over, and the whole thing creaks.
Miss Garrow leaves at a speed for which she would have failed anybody.
@leave garrow
@recap Miss Garrow has some remarks on a card. So far she has got as far as the tyre.
-> DONE

=== sun_stranger ===
@enter wyn calm
Dusk. Wyn has washed her paws, and for once has no brush behind her ear. She might be anybody.
Wyn: Tea. Same as before. #neutral
Wyn: Or surprise me. Not too much. Something green's been on my mind. Can't get the shallows right. #thinking
@order sun_wyn
* [special]
    -> first_sip_wyn ->
* [suits]
    She holds it up to the lamp.
    Wyn: Terre verte. That's the shallows. That's been bothering me. #happy
    She dips a napkin in it, and puts the napkin in her pocket.
* [asked]
    Wyn: Same as before. Good. Some things should be. #neutral
* [slip]
    Wyn: Wasps. #stern
    Wyn: Did a whole pub once. The Wasp and Horses. Wasn't meant to be. #tired
* [other]
    Wyn: That's too much surprise. #stern
- @enter bex hurried
@music caper
The door bangs.
Bex: Nobody came! "Two hours in which nothing happens." There's just some wreck of a van. #stern
Bex: Sorry, is anyone sitting here? You don't mind if I talk? It's about the wall, you won't know it. #neutral
Wyn: Seen it. #neutral
* [Bex, before you go on... #warm]
    ~ warned_bex = true
    Bex: No, let me get it out while I'm angry, I can only do it for about four minutes. #stern
    Wyn looks at you, and moves her head a quarter of an inch to each side.
    @closer bex
* [Tell her everything that's wrong with it. #wry]
    Bex: Shall I? She's got a sensible face. #thinking
    Wyn: Go on. I've got all week. #wry
    @closer wyn
* [Say nothing, and polish a cup. #frank]
    It is already clean. You have a feeling that it is going to get a great deal cleaner.
    @closer wyn
- Bex: So, it's a masterpiece, obviously. I'd die for it. But the back wheel's an egg. #neutral
Wyn: It's moving. #stern
Bex: It's an egg. And he'd never seen the sea, you can tell, it's got a key on the side. #wry
Wyn: Hm. #thinking
Bex: And the fish are showing off. Every scale! Nobody needs that. That's someone putting something off. #stern
Bex: I do it myself, I do eyelashes. You do four thousand scales so you don't have to do the seat. #neutral
Wyn has stopped with her cup halfway.
Bex: And now this restorer's come and done exactly the same! Lovely legs. Lovely coat. Lovely STAIN. #stern
Bex: And they get to the collar and go back and have another go at the haddock. #stern
Bex: It's cowardly. It's two cowards, thirty years apart. Three stars. #stern
The radiator ticks.
Wyn: Two and a half. #neutral
Bex: Well, I wouldn't go that far. #surprised
Wyn: Wheel is an egg. Always knew. Nobody's ever said. #thinking
Wyn: And it's one coward. #neutral
She takes the brush out of her overalls and puts it back behind her ear.
Bex looks at the brush. She looks at the green under the claws. She looks out at the wreck of a van.
Bex: You're a dead sailor. #surprised
@mood bex rattled
{warned_bex:
    You: I did try.
}
Wyn: Good eye, that. #neutral
With a clack, Bex is a ball. It rolls off the stool, across the floor, and comes to rest against the mat.
* [Open the door for her. #warm]
    You point her downhill. From inside, a small voice gives the evening no stars.
    @closer bex
* [She means it, Bex. She doesn't say things. #frank]
    The ball gets tighter. It squeaks. It leaves by the cat flap.
    @closer bex
    @closer wyn
* [Let the cat investigate. #cat]
    The cat has waited all its life for this. It dribbles her twice round the tables and out into the street.
    Wyn: Good left foot. #wry
    @closer wyn
- @leave bex
{hearts_wyn >= 1:
    Wyn: Thirty years of "lovely". Every butcher, every chip shop. "Oh, that's lovely." #tired
    Wyn: An egg. #laughing
    Her shoulders go up and down twice. You think that it must be the first time for a while: dust comes off.
}
Wyn: She coming back? #neutral
@leave wyn
@recap Bex told a stranger what is wrong with the wall. The stranger painted it, and agrees.
-> DONE

=== sun_closing ===
Sweeping up, you find an envelope under the stool where Bex rolled up.
It has been opened and closed so often that the flap has gone furry. It is from Crake Estates.
* [Read it. #frank]
    ~ read_offer = true
    "Delighted to offer you the post of Junior Visualiser, subject to a trial piece. Reply by Saturday."
    The salary has been underlined in pencil, then rubbed out, then given eyelashes.
* [Put it behind the clock for her. #warm]
    It is heavy, creamy paper. You could cut a good gasket out of it.
    @closer bex
- Outside, Wyn crosses the road with a cup. Later, in the alley, you hear somebody redoing a wheel.
@recap Bex has had a letter from Crake Estates.
-> DONE
