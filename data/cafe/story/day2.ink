=== tue_dob ===
Nine o'clock, and raining hard. A length of wet rope comes in and turns out to be Dob.
@enter dob hurried
{dob_excuse == "tricked":
    Dob: Don't say she's behind me. I came in backwards specially. #wry
}
{dob_slipped:
    Dob: Made it yesterday by the way. Library, second floor. Personal best. No hard feelings. #happy
- else:
    Dob: I told the depot about your {served_dob}. Big Sheila says you sound like a fad. #happy
}
He has taken off his waterproof jacket and wrapped it round something flat. The something is bone dry.
Dob: Have you got a radiator? Not for me. #worried
* [Give him the seat by it, and a tea towel. #warm]
    He puts the bundle on the seat, lays the tea towel over it, and stands beside it, dripping.
    Dob: That's really kind. It's had a hard life. #sad
    @closer dob
* [The coat goes on the outside of the ferret. #wry]
    Dob: I'm drip-dry. It's not. We found that out. #embarrassed
    @closer dob
* [What's in the jacket? #frank]
    Dob: Sleeves. #worried
- A corner slides out. It is an envelope, oddly soft, and faintly, evenly pink.
@topic envelope
Dob: That's not late. Late's when it's got a time on it. That's just ongoing. #embarrassed
Dob: It doesn't count on the board till you scan it. So if you never scan it it's sort of still on its way. #thinking
Dob: Like starlight. #neutral
His teeth are chattering.
Dob: Forty-one drops before lunch. Give me something with legs on. Really really lively. No cow. #neutral
Dob: When I got soaked my nan used to stand me in the sink and give me this hot thing that bit you back. #thinking
Dob: Knobbly. Looked like a foot. She grated it. Anyway no time for that, legs please. #neutral
@order tue_dob
* [suits]
    He lifts it to gulp, smells it, and stops. He blows on it. He looks surprised at himself.
    Dob: That's the foot. That's Nan's foot! #surprised
    Dob: Don't put that on the menu. #embarrassed
    Dob: She's not dead or anything she's just in Welling with a man called Clive. #happy
    @mood dob calm
    @note dob His nan put ginger in it.
* [asked]
    Dob: Oh there's the legs. There's about six. #laughing
    He is still shivering, but now it is hard to tell which part is the cold.
* [slip]
    {dob_slipped:
        Dob: Again? Number Nine. Have I done something? Is it the hatstand? #surprised
    - else:
        Dob: That's cow. I can hear it. That's cow and I've got the flats today, nineteen floors. #surprised
    }
    ~ dob_slipped = true
    He warms his paws on it instead, holding it well away from his face.
* [other]
    Dob: No legs on that. That's more of a lying-down {drink}. #thinking
    Dob: Still it's the first wet thing today that's gone on the inside. #happy
- Dob: Hypothetically. If someone gave you a letter, not at the depot, just out of a van window at the lights. #thinking
Dob: And it didn't have a proper address, it just said The Examiner, Window Table. #worried
Dob: How long could that take? Before it was weird? #worried
* [How long has it been? #frank]
    Dob: Hypothetically nineteen days. #embarrassed
* [That table is four steps from you. #wry]
    Dob: It's not the distance it's the terrain. #worried
    Dob: She did our cycling test at school. I was nine. She said I rode like something being chased. #sad
    @closer dob
* [Was the van green? #topic:mural]
    Dob: Under the rust. Why? Loads of vans are green. There's one on your wa... #thinking
    Dob: Nope. Haven't got time to think that. #surprised
    @closer dob
- Across the road, the door of Number Twelve opens, and an umbrella checks both ways.
Dob: You won't tell her. Number Nine. Promise. I'm going to do it I'm just waiting for a gap in the traffic. #worried
* [I promise. #warm]
    ~ promised_dob = true
    Dob: Sign there. No it's just the back of my hand but I feel better. #happy
    @closer dob
* [I won't bring it up. But I won't lie to her. #frank]
    Dob: That's worse, that's what a good person would say. #worried
    Dob: Okay. Okay. Is that a back door or a cupboard? #surprised
    It is a cupboard. He tries the other one.
- @leave dob
@recap Dob has a pink envelope for Miss Garrow. It is "ongoing".
-> DONE

=== tue_garrow ===
@enter garrow calm
Garrow: There is a wet patch by that radiator in the shape of a ferret. #stern
{cat_examined:
    The cat is already waiting by her chair. She gives it a short nod, as between professionals.
}
{
- licence == "learner":
    Garrow: Well, learner. Second lesson. This is when they get confident and kill a hedge. #wry
- licence == "comic":
    Garrow: If you have prepared any jokes, I should like to get them over before I sit down. #wry
- else:
    Garrow: I see you have kept my table again. Against the same fierce competition. #wry
}
{
- toast == "sleepy":
    Garrow: Your toast is asleep at the plate. I have seen people banned for less. #stern
- toast == "cross":
    Garrow: Your toast has just made a gesture. I have had it from lorry drivers, but never from breakfast. #surprised
- toast == "sad" or toast == "glum":
    Garrow: That toast wants seeing to. It has the look of a fourth attempt. #worried
- else:
    Garrow: That toast waved at me. It was a clear signal, given in good time. Tell it so. #neutral
}
Garrow: I have the Winter Fair committee at noon. Twelve days to go and we are still on item two, bunting. #tired
Garrow: Mr Pell is in the chair. He owns the street, so nobody likes to wake him. #neutral
Garrow: Last week I closed my own eyes for one moment, and was found to have seconded a tombola. #stern
Garrow: It must not happen again. The usual, please, and let it be strong enough to keep me awake. #neutral
* [Remind me? #frank]
    ~ minors = minors + 1
    Garrow: Black tea, milk, hot. No mint. Asking is a minor. Guessing would have been a major. #stern
* [Coming up. #warm]
    Garrow: We shall see what comes up. Yesterday it was {served_garrow}. #wry
- @order tue_garrow
* [suits]
    Her neck has been resting in an S. It becomes an I.
    Garrow: Good heavens. One could stand a cone in that. #surprised
    Garrow: I shall take bunting, and then I shall go back and reopen the tombola. #happy
    @mood garrow cheerful
    @note garrow Takes it livelier before a fight.
* [asked]
    Garrow: Correct. If I am running the hoopla by teatime, it will not be strictly your fault. #neutral
* [slip]
    ~ minors = minors + 3
    Garrow: Mint. #stern
    She says nothing else. She gets out the pad. She has to turn over.
* [other]
    ~ minors = minors + 1
    Garrow: "The usual" is not generally taken as an invitation to express oneself. #stern
    Garrow: What is it? I see. And do many people survive {drink}? #wry
- You bring the second tea. She turns the handle to the left.
Garrow: The geranium looks peaky. Did it not get its tea this morning? #thinking
* [Somebody drank it. They left a coin. #topic:second_cup]
    ~ garrow_told = "drunk"
    You put the old coin on the table. She looks at it without moving her head.
    Garrow: That is what a tea used to cost. #surprised
    Garrow: Foxes, I expect. #stern
    You: With change?
    Garrow: They are very bold now. #worried
    When you next look, the coin has gone and her handbag is clicking shut.
    @mood garrow rattled
    @closer garrow
* [It's cutting down. #wry]
    ~ garrow_told = "joke"
    Garrow: At its age that is most unwise. It has had ten thousand cups. It is practically a teapot. #wry
* [I'll see that it gets something. #warm]
    ~ garrow_told = "nothing"
    Garrow: Not water. It would not know what to do with it. #neutral
    @closer garrow
- Garrow: You put that cup down as if it were a wreath. I see that the street has told you about my husband. #neutral
Garrow: I understand he was a naval man. Mrs Ames at the launderette remembers him well. #wry
Garrow: There was no husband. I ordered two teas, and people lowered their voices, and it got out of hand. #neutral
Garrow: I have never once said he existed. But I get a seat on the bus, and every November a pie. #embarrassed
* [I'm sorry for your loss. #wry]
    Garrow: Thank you. He would have liked you. He liked everyone, I am told. #laughing
    @closer garrow
* [Then who is the tea for? #frank]
    Garrow: Somebody who has gone to turn a van round. #neutral
    You: When?
    Garrow: It is a tight circle. One should not rush it. #stern
* [Why tell me? #warm]
    Garrow: You are the one who has to make it. You ought not to be making it in a hushed voice. #neutral
    @closer garrow
* [Is it for whoever painted the wall? #topic:mural]
    Garrow: I could not say. I approach from the other side, and I keep my eyes on the road. #stern
    Garrow: I believe the fish are thought to be good. #sad
- Garrow: Noon. If I am not here tomorrow, I have been made treasurer. #neutral
@leave garrow
@recap Miss Garrow's late husband is so late that he never existed.
-> DONE

=== tue_lowell ===
Wet, Lowell weighs about as much as a sofa. The chair takes it well.
@enter lowell weary
Lowell: Hi again. I got off at the wrong stop on purpose. It felt quite dangerous. #happy
{lowell_slept:
    Lowell: Following up on that {served_lowell}: I slept nine hours. I had a dream. It had no columns. #happy
- else:
    Lowell: After the {served_lowell} I watched the sent folder until four. It's still sent. #tired
}
{
- lowell_advice == "nobody":
    Lowell: And you were right. Nobody's opened draft nine. They've asked for draft ten, building on it. #wry
- lowell_advice == "tell":
    Lowell: And I told them about the error, like you said. My manager said "love the passion" and shut the lift. #wry // recalls: tell them it's wrong
- lowell_advice == "cat":
    Lowell: Also I sneezed in a meeting and some of your cat came out. It's the most I've contributed all month. #wry
- else:
    Lowell: And I've brought it, like you said. If anyone asks, you're a consultant. #worried // recalls: Bring it in tomorrow
}
Lowell: Could I get a latte? Nothing on top. Sorry about that noise, it's my stomachs. #embarrassed
Lowell: Lunch got moved to Thursday. I had a bit of a sticky note around three. I keep thinking about rich food. #tired
@order tue_lowell
* [suits]
    Lowell: Oh, this has got a floor in it. You could put furniture on this. #surprised
    One after another, four stomachs fall silent.
    @mood lowell calm
    @note lowell Forgets to eat. Something very rich will do.
* [asked]
    Lowell: Lovely. That's exactly what I asked for. I'm not used to it, give me a moment. #happy
* [slip]
    Lowell: Ah. And I'm damp, so it's going to set. #worried
    The cat comes over and starts licking his elbow.
* [other]
    Lowell: So we've pivoted to {drink}. I'll circulate it to the stomachs. #neutral
- Lowell: I used to like almond milk, before I was busy. It took ages to drink. I don't know how I fitted it in. #thinking
He draws a printout from behind his ear, and keeps drawing. It is about two metres long.
Lowell: So this is the error. Unit J. It's down as "food and drink". We've got its till going back thirty years. #neutral
Lowell: Good years, bad years, a flood. But every day at ten it sells two teas. To one person. #thinking
Lowell: Every day. Christmas, it opens specially. It's obviously a stuck key. #neutral
Behind him, on the window table, the second tea is waiting to go out.
* [What happens to Unit J when you've added it up? #topic:teaspoon]
    ~ unit_j = "asked"
    Lowell: Oh, it gets unlocked. They all do. It means its potential's released. #happy
    You: Released into what?
    Lowell: I think J is mostly ramp. #thinking
* [Maybe someone's waiting for somebody. #warm]
    ~ unit_j = "waiting"
    Lowell: For thirty years? Without chasing? You'd at least send a "just bumping this". #surprised
    Lowell: No. I don't want it to be that. I've already coloured it red. #sad
    @closer lowell
* [Sounds like a dump. I bet the coffee's awful. #wry]
    ~ unit_j = "dump"
    Lowell: Oh, dreadful, I should think. It's just been taken on by some poor soul with no experience. #laughing
    Lowell: I wish they could see this place. They'd learn such a lot. #happy
    @closer lowell
* [Lowell, where does J come in the alphabet? #frank]
    ~ unit_j = "hinted"
    Lowell: Ninth, with us. We don't use I, it's felt to be unhelpful in a team. So it'd be number nine. Why? #thinking
    The 9 on your door is a foot high. He is hanging his scarf on the back of it.
- Lowell: Anyway, I'm going to smooth it. One tea a day. It's a tiny change, it just takes J under the line. #neutral
Lowell: Then that's all sixteen, and the owner can sign at some fair, and I can get a haircut. #happy
Lowell: Same time tomorrow? I'll send an invite. #happy
@leave lowell
@recap Project Teaspoon has a café in it. The café sells two teas at ten.
-> DONE

=== tue_closing ===
The rain stops at dusk. You put the cup out, spend hours on the books, and find the cat coming in.
It has left a line of paw prints across the floor. They are green.
You follow them round the side of the café. Yesterday the van on the wall was the colour of dust.
Now its front half shines. Someone has also been round the fish and given them their eyes back.
When you return, the cup is empty. Under it is a bus ticket, with three words on it, done with a brush.
"Stewed. Any answer?"
@keepsake painted_note
* [Write: "To what?" #frank]
    ~ reply = "what"
* [Write: "It was fine at ten o'clock." #wry]
    ~ reply = "ten"
* [Write: "Not yet. Have a biscuit." #warm]
    ~ reply = "biscuit"
- You leave it under the saucer. Then you go and wash the cat.
@recap Somebody is repainting the van, and expects an answer.
-> DONE
