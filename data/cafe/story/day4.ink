=== thu_garrow ===
The wind has got into Ladle Street and cannot find the way out. At ten past ten, it blows the door open.
@enter garrow rattled
Garrow: I am late. You will not refer to it. #stern
Garrow: My hat went down the side of your building, and I was obliged to go after it. With my eyes open. #worried
Garrow: Those are my legs. #surprised
* [They're very good legs. #warm]
    Garrow: They are thirty years out of date. #stern
    Garrow: She has got the left knee exactly. #sad
    @closer garrow
* [Could be anyone's. Could be foxes. #wry]
    {garrow_told == "drunk":
        Garrow: I shall thank you not to quote me while I am upset. #wry
        @closer garrow
    - else:
        Garrow: There is a ladder in the stocking. I got it on her gear lever. #stern
    }
* [She's been drinking the tea since Monday. #topic:wyn]
    {garrow_told == "drunk":
        Garrow: Yes. I have had her coin under my pillow like a lunatic. #embarrassed
        @closer garrow
    - else:
        ~ minors = minors + 1
        Garrow: And you let me worry about the geranium. Failure to signal. #stern
    }
- Garrow: It is her van under that tarpaulin. I shouted at it for twenty minutes. I called it a disgrace. #worried
Garrow: Four nights, forty yards from my door, and she has not knocked. Very well. I can be changed too. #stern
Garrow: She thinks that she will find me in the same chair with the same drink. I shall have a coffee. #stern
Garrow: I have never had one. I dislike the smell and the people. Any kind will do. #neutral
Her wing has already moved the milk jug to where it always goes.
@order thu_garrow
* [suits]
    Garrow: This is tea. This is my usual tea. I gave you a clear instruction. #stern
    Garrow: Oh, thank heaven. #tired
    @mood garrow calm
    @note garrow Is a creature of habit, whatever she says.
* [asked]
    She drinks it straight off. All the feathers on her head rise, one row at a time.
    Garrow: So that is {drink}. And people have this and then DRIVE? #surprised
* [slip]
    ~ minors = minors + 1
    Garrow: Mint. The smell of fear. #stern
    Garrow: Well, it is apt. One minor. #tired
* [other]
    Garrow: That is neither what I asked for nor what I wanted. It is rather restful. Nobody is to blame. #tired
- @music tender
Garrow: She took seven tests. She told me on the first that the day she passed, she would be off to see the sea. #neutral
Garrow: She had only ever painted it from a tin of pilchards. #wry
Garrow: The first test, she hit a shop. The second, the flask. Those were sound decisions. #neutral
{hearts_garrow >= 2:
    Garrow: The third was faultless. It was like being driven by a piece of music. #sad
    Garrow: I put down "undue hesitation". It was not hers. #embarrassed
    Garrow: One had to wait six weeks to rebook, you see. It was six more weeks. I did it four times. #sad
    @note garrow Failed Wyn four times for nothing, at six weeks a time.
- else:
    Garrow: The next four were decisions. #neutral
    You: Sound ones?
    Garrow: I had to look extremely hard for something to write. #embarrassed
    Garrow: One had to wait six weeks to rebook, you see, and she spent it here. #embarrassed
}
Garrow: On the seventh I passed her. We came here. I ordered two teas, and I had prepared some remarks. #neutral
Garrow: She said, "I'll just turn the van round." #sad
The sign outside swings, and bangs, and swings.
Garrow: Well? You have been marked all week. You may have the pad. #stern
She actually pushes it across.
* [That's a major, Miss Garrow. #frank]
    ~ verdict = "major"
    Garrow: Yes. It is. #sad
    Garrow: Thirty years, and you are the first to mark it properly. Initial it, please. #neutral
    @closer garrow
* [Undue hesitation. #wry]
    ~ verdict = "hesitation"
    She creaks, three or four times. You are about to thump her on the back when you see what it is.
    Garrow: Impertinent. Correct, and impertinent. #laughing
    @closer garrow
* [She did keep rebooking. #warm]
    ~ verdict = "rebooking"
    Garrow: She wanted a licence. #stern
    You: Were there no other examiners?
    Garrow: There was Mr Dunn. He passed everyone. He once passed a man who had come about the windows. #neutral
    Garrow: She could have had Mr Dunn any day of the week. #surprised
    @closer garrow
* [Push the pad back, with the cat on it. #cat]
    ~ verdict = "cat"
    The cat looks her up and down, and slowly shuts both eyes.
    Garrow: That is far too lenient. #sad
    She keeps one wing on it, all the same, until her cup is empty.
    @closer garrow
- She has forgotten to order the second tea. You bring it anyway, and she turns the handle.
Garrow: I shall not go and knock on a tarpaulin. It is for the vehicle joining the road to signal. #stern
Garrow: If she had anything to say to me, she could have written. #stern
@leave garrow
@recap Wyn took seven tests. She needed three.
-> DONE

=== thu_dob ===
@enter dob low
Dob comes in at an ordinary speed. It is horrible to watch.
{
- cover == "cat":
    Dob: That's for the cat. For taking the fall. It's a prawn. It's been in the pannier a bit. #sad
- cover == "boiler":
    Dob: "Clonk." I said "clonk", Number Nine. I've been lying awake. Boilers don't say it they just do it. #sad
- else:
    Dob: She said good morning and I had it in my HAND. You gave me a run-up and everything. #sad // recalls: He's having a lie-down
}
{
- toast == "happy" or toast == "cosy" or toast == "giddy":
    Dob: Can you turn the toast round? It's being happy at me. #sad
- else:
    Dob: Your toast gets it. Look at him. That's a slice that's let people down. #sad
}
Dob: "If there'd been anything I should have had it." I've had that going round my head all night doing laps. #sad
{worst == "dob":
    Dob: And you know my mate? With the three weeks? Brace yourself. #worried
- else:
    Dob: I got the sheep to the bus by the way. Two thousand and ninety. And there isn't a mate, it's me. #sad
}
He lays a sock on the counter. It is red.
Dob: That's who did it. #stern
Dob: I put the letter in my shorts for safety and my shorts in the wash for hygiene. Two good decisions. #worried
Dob: Forty degrees. With him. And a spin. #sad
@keepsake sock
* [Everybody's washed something, Dob. #warm]
    Dob: Have they washed thirty years of somebody's feelings? With conditioner? #sad
    Dob: It does smell lovely. #thinking
    @closer dob
* [Has the sock said why? #wry]
    Dob: He's not talking. I've had his brother in and everything. #wry
    @closer dob
* [Can it still be read? #frank]
    Dob: Don't know. It's shut. It's more shut than it was, it's sort of felt. #worried
- Dob: Give me something with no sweet in it. None. Needle on the floor. I've got it coming. Still no cow. #stern
Dob: Are those new? The little pillows? Nan used to put three on top when I'd done something and owned up. #sad
Dob: Not that I want any. I'm just looking at the jar. It's in my eyeline. #embarrassed
@order thu_dob
* [suits]
    He looks at the marshmallows for a long time. One of them turns over.
    Dob: I haven't owned up yet though. Not to her. #sad
    You: It's an advance.
    He eats them one by one, with his eyes shut, and blows his nose on the sock.
    {cup ? "ginger":
        Dob: You've even put the foot in. Do me that next week when I've earned it. #sad
    }
    @mood dob calm
    @note dob Marshmallows are for owning up.
* [asked]
    Dob: Oh that's horrible. Oh that's like a letter from the bank. Thank you. #stern
    Dob: Do adults have this on purpose? What have they all DONE? #surprised
* [slip]
    Dob: That's cow. I said punish me I didn't say punish the whole of the afternoon round. #surprised
    {dob_slipped:
        Dob: The library's put my name on one of the cubicles you know. #wry
    }
    ~ dob_slipped = true
* [other]
    Dob: There's sweet in this. I can't even get told off right. #sad
    He finishes it, and runs a claw round the inside.
-
{hearts_dob >= 2:
    Dob: Know why I like the board? I came bottom of everything at school. They had to add a bit on the chart. #sad
    Dob: Then I got this and it's just, here's a thing, take it there. And I did. And they wrote a hundred. #neutral
    Dob: Nan's got a photo of it. Of the board. I'm not even in it. #embarrassed
    @note dob His nan has a photograph of the board.
}
Dob: If I scan it damaged I'm ninety-nine point nine five for ever. You can't get back up I asked a teacher. #worried
Dob: So what do I do? You've got an apron, you must know. #worried
* [Give it to her as it is, and say what happened. #frank]
    ~ dob_plan = "confess"
    Dob: All of it? The shorts? #worried
    Dob: Okay. I'll write it down so I can say it faster. #stern
    @closer dob
* [Bring it here tomorrow. I'll stand next to you. #warm]
    ~ dob_plan = "together"
    Dob: In front would be better. But okay. Next to. Slightly in front. #happy
    @closer dob
* [The sender's in the turning circle. Ask for another. #topic:wyn]
    ~ dob_plan = "sender"
    Dob: Go up to a badger. In the daytime. When it's asleep. And say can you do your feelings again. #surprised
    Dob: That's still less scary than Number Twelve. I'll go in the morning. #thinking
    @closer dob
- Dob: Keep the sock. I can't look at him. #sad
@leave dob
@recap The letter has been through the wash, at forty degrees.
-> DONE

=== thu_lowell ===
@enter lowell guarded
The wind has been at Lowell. He is shedding receipts from as far back as June.
Lowell: Thanks for making the time. I've prepared a short deck. #worried
He has drawn it on napkins. The first says AGENDA. The second says SORRY. There is no third.
{confronted:
    Lowell: You knew, didn't you? And you still made me that {served_lowell}. At the normal price. #sad
- else:
    Lowell: You tried to move me to the counter. So I wouldn't see. Nobody's ever managed me so nicely. #sad // recalls: Sit at the counter
}
{
- worst == "lowell":
    Lowell: I spoke to that colleague. The one who enjoyed it. We were up most of the night. #tired
- worst == "neither":
    Lowell: You said you'd serve my colleague. I'm afraid he's come in person. #embarrassed // recalls: serve either of them
- worst == "cat":
    Lowell: I see the cat still prefers the napkin box to me. No, it's the right call. #sad
}
Lowell: I'm going to tell you the whole of Teaspoon. Stop me if I start enjoying it. #embarrassed
Lowell: Mr Pell sells to us at the Winter Fair. It all comes down, and we put up The Ladle Quarter. #neutral
Lowell: It's got a café in it, in the drawings. It's called Neighbours. It's a machine. #sad
* [What has my tea got to do with it? #frank]
    Lowell: Mr Pell will only sell if every unit's losing money. He's sentimental, he wants to be forced. #neutral
* [Is the machine hiring? #wry]
    Lowell: It's got a screen with a picture of a cat. Sorry. I suggested that. It was Tuesday, I was inspired. #embarrassed
    Lowell: But Mr Pell will only sell if every unit's losing money. He's sentimental, he wants to be forced. #neutral
    @closer lowell
* [You could be sacked for telling me. #warm]
    Lowell: I know. I keep thinking about it. It's like thinking about a beach. #happy
    Lowell: The thing is, Mr Pell will only sell if every unit's losing money. He wants to be forced. #neutral
    @closer lowell
- Lowell: And with the second tea, you make eleven pounds a year. #neutral
Lowell: Just a plain chamomile. Still no caffeine. I don't want to be any trouble, on top of the demolition. #tired
Lowell: I haven't felt like this since my first shearing. You come out so small, and everyone can see your knees. #sad
Lowell: Mum would be there with the pan. Steamed milk, and a drop of that stuff that smells like cake. #thinking
@order thu_lowell
* [suits]
    Lowell: Vanilla. That's what it's called. I thought it was just called "there, there". #surprised
    He is quiet for a bit. A receipt lets go of him and drifts to the floor.
    {cup ? "almond":
        Lowell: And almond. Could we revisit this next week, when I'm not demolishing you? #sad
    }
    @mood lowell calm
    @note lowell Shearing day: steamed milk and vanilla.
* [asked]
    Lowell: Thank you. It tastes like a lawn. I mean that as a sheep, it's high praise. #happy
* [slip]
    Lowell: Oh, hello, old friend. No. No, I promised the nurse. She made me say it back. #worried
    He pushes it away. His eye winks at it all the way across the counter.
* [other]
    Lowell: You've gone to trouble. I can taste the trouble. It's very nice, I feel awful. #embarrassed
-
{hearts_lowell >= 2:
    Lowell: I've done five of these, you know. Project Whisk. Project Colander. I got a voucher for Colander. #sad
    Lowell: I looked it up last night. It was Sieve Lane. I had my tenth birthday there. It's a very good car park. #sad
    @note lowell Project Colander was where he had his tenth birthday.
}
Lowell: So, next steps. It goes in tomorrow at five. I'd welcome a steer. #worried
* [Put the tea back. Just the true number. #frank]
    ~ figures = "true"
    Lowell: Eleven pounds. They'll say it's a rounding error. #thinking
    Lowell: But it'd be MY rounding error. #stern
    @closer lowell
* [Could she have been ordering forty teas? #wry]
    ~ figures = "kind"
    Lowell: That's fraud. #surprised
    Lowell: Six. I could get comfortable with six. #thinking
* [Don't lose your job over my café. #warm]
    ~ figures = "his"
    Lowell: Oh, don't be nice. I'd budgeted for shouting. Now I'll have to decide it myself. #worried
    @closer lowell
- Lowell: It won't be enough, either way. They'll just put your rent up twelve pounds. #sad
Lowell: The rest is all boxes. Bats, no. Romans, no. Artworks, one, but it's by a dead sailor, so that's fine. #tired
Lowell: If they were alive we'd need a signature to touch the wall. It'd be months. It'd be a nightmare. #neutral
* [Who told you the artist was dead? #topic:mural]
    Lowell: Our surveyor had it from the launderette. It was that poor heron's husband. He went down with his ship. #neutral
* [How alive would they have to be? #topic:wyn]
    Lowell: Just the normal amount. Someone who knew them has to vouch, and then they sign. #neutral
- Round the side of the building, quite distinctly, somebody drops a paint tin and says a short word.
Lowell: What was that? #surprised
You: Come at ten tomorrow. Bring the form.
@leave lowell
@recap The street is to be sold at the fair, unless a dead sailor turns out to be a live badger.
-> DONE

=== thu_closing ===
You weigh the saucer down with a spoon. Later there is a new bus ticket under it.
"Wall's done tomorrow. Then I'm off. No answer's an answer."
{left_lamp:
    On the back it says: "Good lamp. Showed up my mistakes."
}
* [Write: "She never got the letter." #frank]
    ~ warned_wyn = true
    You have just tucked it under the spoon when the wind takes spoon, ticket and all over the rooftops.
    Some time later, from the direction of the turning circle, comes the sound of a spoon hitting a van.
* [Leave it. Dob has one more day. #warm]
    You put the ticket in the till, under the tray, where you keep things that are going to be a problem.
    @closer dob
- On the wall, the passenger has a coat now, with a stain down the front. She has everything but a face.
@recap Wyn leaves tomorrow night.
-> DONE
