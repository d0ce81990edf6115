=== wed_dob ===
Fog. The other side of the street has been taken away. The bus ticket is back, with more paint on it.
{
- reply == "what":
    Under "To what?" it says: "She knows."
- reply == "ten":
    Under "It was fine at ten o'clock" it says: "So was I."
- else:
    Under "Have a biscuit" it says: "Had it. Soft. Thanks."
}
There is a bell, a crash, and an apology to a bin.
@enter dob rattled
Dob: Is this Number Nine? I've been in three places. One was a canal nearly. Hic. #worried
Dob: Ignore that. I get them when I'm calm. Hic. #embarrassed
* [Show him the bus ticket. #topic:envelope]
    Dob: "Any answer." Ha. That could be about anything. That could be a crossword. #worried
    Dob: That's the same writing. That's the same Y. They're HERE? They're meant to be a van, vans go away! #surprised
    @closer dob
* [Somebody's been repainting the wall at night. #topic:mural]
    Dob: I know I leaned on it. #sad
    He turns round. He has most of a haddock on his back.
* [Sit down before you hit something else. #warm]
    Dob: I don't sit. I did once and Big Sheila got the whole of Tuesday. #worried
    He leans on a stool, as a compromise.
    @closer dob
- Dob: I'm doing it today. I've decided. I practised on the hatstand at the depot. #neutral
Dob: "Morning Number Twelve, item for you, slight delay, bye." Four seconds. I'm out before she's inhaled. #happy
Dob: Only I can't do it like this can I. Hic. She'll think it's come by frog. #worried
Dob: Nan says you have to get something really really soothing down you and think about a field. #thinking
Dob: But I want a hot chocolate. The no-cow kind. It won't help the hiccups I just want one. #sad
@order wed_dob
* [suits]
    He drinks it in sips, with his eyes shut. You both wait.
    Dob: That wasn't what I wanted but it's gone. I saw the field. It had a really good cycle path. #happy
    @mood dob calm
    @note dob Something very soothing stops the hiccups.
* [asked]
    Dob: Oh that's proper. That's Nan's kitchen with the oven door open. Hic. #happy
    @note dob His nan's drink was a hot chocolate, with oat milk.
* [slip]
    ~ dob_slipped = true
    He gets it as far as his whiskers.
    Dob: Cow. I mean it'd get me out of it. No. No I'm being brave today. Hic. Take it away. #worried
* [other]
    Dob: Hic. Nope. Now they just taste of {drink}. #sad
- Dob: What's the time? I've got ages haven't I. It's only about nine. #neutral
It is a minute to ten. He has been in the fog a good deal longer than he thinks.
A tall grey shape is forming on the other side of the glass.
* [Four seconds. You can do four seconds. #warm]
    Dob: I can. I can. Morning Number Twelve. Morning Number... #worried
    Dob: Morning Number Nine I'm so sorry about this. #embarrassed
    @closer dob
* [If you dive behind my counter, you're washing up. #wry]
    Dob: Deal. #surprised
    @closer dob
* [Stand there and hand it over. #frank]
    Dob: Yes. Absolutely. Rooted to the spot, me. #stern
- He pours himself over the counter and lies down among the spare cups.
@leave dob
@recap Dob was going to deliver it. He got as far as your bottom shelf.
-> DONE

=== wed_garrow ===
@enter garrow calm
@music caper
Garrow: Visibility, eight yards. I have just passed a bicycle parked in a bin. #stern
{mood_dob == "calm":
    The bottom shelf keeps perfectly quiet, except for about a foot of tail.
    Garrow: Your counter has a tail. #neutral
- else:
    The bottom shelf hiccups.
    Garrow: Your counter has hiccups. #neutral
}
* [Put the cat on the counter, and look at it sternly. #cat]
    ~ cover = "cat"
    The cat looks at you. It looks down at Dob. It takes the blame with very bad grace.
    Garrow: How versatile. And it has taken up cycling, too. #wry
    @closer dob
* [It's the boiler. You have to kick it on the left. #wry]
    ~ cover = "boiler"
    Garrow: Then do. #neutral
    You nudge the shelf with your foot. After a moment it says "clonk".
    Garrow: That boiler wants to keep its elbows in on corners. I told it so when it was nine. #wry
    @closer dob
* [That's Dob. He's having a lie-down. #frank]
    ~ cover = "truth"
    Garrow: Good morning, Dobson. #neutral
    "Morning," say the cups. You wait. Nothing else is delivered.
    Garrow: Thank you. I do like to be told a thing. #happy
    @closer garrow
- She sits. Then her head turns, slowly, to the new tin on your shelf.
Garrow: What is in that? No. I know what is in it. It is chai. I could smell it from the mat. #surprised
Garrow: I had a candidate who brought it to her test, in a tartan flask. Hot, with milk. Full of bits of bark. #thinking
Garrow: She offered me some during the emergency stop. I received most of it. #wry
Garrow: It was in the coat for years. I never had it cleaned. It is a very expensive business, cleaning. #sad
Garrow: The usual. Naturally. #stern
@order wed_garrow
* [suits]
    ~ had_flask = true
    She does not get out the pad. She holds the cup under her beak until her spectacles are white.
    Garrow: It is very near. There was one more thing in it, and I cannot think what. It will come to me. #thinking
    Garrow: And one should be wearing it, of course. #happy
    @mood garrow low
    @note garrow Chai with milk, from a tartan flask. Something is missing.
* [asked]
    Garrow: Quite right. That is what I asked for. #neutral
    Garrow: You might put the lid on that tin. It is distracting other road users. #sad
* [slip]
    ~ minors = minors + 3
    Garrow: I confide in you about a coat, and you give me mint. #stern
    Even the bottom shelf draws in its breath.
* [other]
    ~ minors = minors + 1
    Garrow: This is {drink}. I shall assume that you could not see the shelf for the fog. #wry
- @music usual
Garrow: Wyn Tolliver. A badger. She painted signs, and so felt that she need not read them. #neutral
@topic wyn
Garrow: Left-handed. Always took the cup that way about. Took roundabouts that way about, too. #wry
{garrow_told == "drunk":
    Garrow: Have the foxes been again? I ask on behalf of the geranium. #worried
    You: Every night.
    Garrow: I see. Do they seem well? #worried
}
* [Did she pass? #frank]
    Garrow: Eventually. #neutral
    Garrow: That is a Thursday sort of question. #stern
* [She sounds like a menace. #wry]
    Garrow: She was the worst thing that ever happened to the one-way system. #laughing
    Garrow: I used to look for her name in the bookings. So as to be prepared. #embarrassed
    @closer garrow
* {hearts_garrow >= 1} [You've kept her cup the right way round. #warm]
    Garrow: It is no more trouble than the wrong way. #stern
    She moves it a quarter of an inch, and then moves it back.
    @closer garrow
- Garrow: She never wrote. I do not complain of it. I merely observe that the post in this street is excellent. #neutral
She says it quite pleasantly, towards the window.
Garrow: One hundred per cent, I am told. So if there had been anything, I should have had it. #sad
Behind the counter, a cup rolls slowly across the floor.
Garrow: Nothing has been left for me here, I suppose? #neutral
* [Nothing's been left with me. #wry]
    Garrow: That is a very well-parked sentence. #wry
    {promised_dob:
        Something grips your ankle, gratefully.
        @closer dob
    }
* [Ask me again on Friday. #warm]
    Garrow: Friday. Very well. I have some experience of waiting. #thinking
    Down by your feet, somebody is counting days on his toes.
    @closer garrow
* [That's not for me to deliver. #frank]
    Garrow: What an odd choice of verb. #thinking
    {promised_dob:
        The back of a paw rises into view at your knee, to remind you what you signed.
    - else:
        The shelf sighs.
    }
    @closer garrow
- She goes out into the fog, signalling first. Dob leaves by the back door, and for once he walks.
@leave garrow
@recap The second cup is for Wyn Tolliver, who never wrote. Dob heard that.
-> DONE

=== wed_lowell ===
@enter lowell cheerful
Lowell: Surprise! It's daytime! I've been sent home. Well, I've been sent to a nurse, who sent me home. #happy
Lowell: My eye went off in a client meeting and somebody thought I was bidding. #embarrassed
Lowell: So no caffeine, going forward. No coffee, no proper tea. She says it's chamomile or cocoa or a stretcher. #neutral
{cat_in_wool:
    The cat climbs in at his left hip, without being asked. He holds the flap open for it.
}
{
- toast_wears == "bow_tie":
    Lowell: Your toast's wearing a tie. Has it got an interview? Tell it to say it's a perfectionist. #thinking
- toast_wears != "":
    Lowell: Your toast's had a rebrand. I love it. It's the same toast, but I'd pay more. #happy
- toast == "sad" or toast == "glum" or toast == "sleepy":
    Lowell: Has your toast seen the nurse? That's the face I did. #worried
}
Lowell: I've never seen this place with the light on outside. You've got a geranium. I thought it was a shed. #happy
Lowell: Oh, sorry, is somebody sitting here? There's two cups. #neutral
* [Only one person. She comes at ten, every day. #topic:second_cup]
    ~ confronted = true
    Lowell: Ha! That's like my... #laughing
    Lowell: Every day. #thinking
    You: Christmas, we open specially.
    @mood lowell rattled
* [Sit at the counter, Lowell. It's a better seat. #warm]
    Lowell: No, I like a window. One's not even been drunk, look. Who orders two teas and only... #happy
    He stops. It takes a while to get through the wool.
    @mood lowell low
    @closer lowell
* [Don't mind that. It's a stuck key. #wry]
    ~ confronted = true
    Lowell: Ha! Yes. A stuck... #laughing
    @mood lowell rattled
    @closer lowell
- He gets a tape measure out of his neck. He measures the window. He looks at his printout.
He goes outside, and you hear him counting doors in the fog. He comes back in.
Lowell: Quick question. Did you ever have a flood? #worried
You point to the line on the wall.
{
- unit_j == "dump":
    Lowell: I said "some poor soul". I said it to your face. You AGREED with me. #surprised
- unit_j == "hinted":
    Lowell: You asked me about the alphabet. I thought you were just interested. #surprised // recalls: in the alphabet
- unit_j == "waiting":
    Lowell: You said someone might be waiting for somebody. I thought that was blue-sky thinking. #sad // recalls: waiting for somebody
- else:
    Lowell: I said "ramp". I stood here with my {served_lowell} and said "ramp". #sad // recalls: mostly ramp
}
Lowell: Could I have something that won't keep me up? I don't think that's going to be the deciding factor. #tired
{mood_lowell == "rattled":
    Lowell: I can't feel my hooves. I did the first-aid course. It's hot and very sweet for shock, isn't it? #worried
- else:
    Lowell: I'd just like to hold something soothing. The most soothing thing you do. I needn't even drink it. #sad
}
@order wed_lowell
* [suits]
    He gets both hooves round it. By the bottom of the cup, it has stopped rattling against his teeth.
    Lowell: That's a really good {drink}. I gave this unit two out of ten for amenity. #sad
    @mood lowell low
* [asked]
    Lowell: Thank you. That's very calm. I can feel it in there, being calm, next to everything else. #tired
* [slip]
    One sip, and his eyelid goes off like a moth in a lampshade.
    Lowell: That's got caffeine in. No, it's fair. In your position I'd have used a bigger cup. #embarrassed
* [other]
    Lowell: That's quite perky. Good. I'd hate to miss any of this. #worried
- Lowell: I can't comment on whether any given street is any given project. #stern
Lowell: On an unrelated note, how attached are you to this end of the room? #worried
* [Have you smoothed the tea yet? #topic:teaspoon]
    Lowell: This morning. I was so pleased. I had a little walk round the printer. #sad
    Lowell: It goes to the client on Friday at five. Not that there's a client. Or a five. #worried
    @closer lowell
* [I've been here three days, and I like it. #frank]
    Lowell: So have I. So do I. #sad
    @closer lowell
* [Stand the kettle on the printout. #wry]
    Units F to L go brown, and curl up at the edges.
    Lowell: I ought to stop you. That's the only copy. #worried
    He pulls the page along a little, so that it can reach M.
    @closer lowell
- Lowell: I have to go and be ill at home now. I've been signed off until nine tomorrow. #tired
He pays twice, and leaves the tape measure on the table, still out.
@keepsake tape_measure
@note lowell No caffeine, on a nurse's orders: chamomile or cocoa.
@leave lowell
@recap Lowell has found Unit J. He was sitting in it.
-> DONE

=== wed_lost ===
@music caper
At dusk the door opens, and Lowell comes in sideways, with Dob holding on to his lanyard.
@enter lowell low
@enter dob low
Lowell: Hello, we're looking for the bus station. Oh, no. #sad
Dob: I ran into him at the end of the street. It didn't hurt. It was the best crash I've ever had. #neutral
Lowell: He was in there for a minute or two. #embarrassed
Dob: He's got a calculator in there still switched on. #surprised
Lowell: We seem to have been going round the turning circle since about four. #tired
Dob: He kept saying let's circle back. #stern
* [How did you find the way out? #frank]
    Lowell: We asked a tarpaulin. It said, "Head for the cadmium yellow." #thinking
    Dob: That's your lamp. I didn't ask it. I was behind him being a scarf. #worried
* [Stay until it lifts. I'm only mopping. #warm]
    They both lift their feet, and keep them up long after you have gone by.
    @closer lowell
    @closer dob
* [This is the bus station. We've diversified. #wry]
    Lowell: Is it? That might actually help your numbers. #surprised
    Dob: It's a joke, Third Floor. You can tell because nothing happens to the face. #wry
    @closer dob
- Dob: You look how I feel. What did you do? #neutral
Lowell: I can't discuss it. But say a colleague had taken away an old lady's tea. On paper. #worried
Dob: On PAPER? Just put it back. That's nothing. That's one button. #surprised
Dob: Say a mate of mine had an old lady's paper. On him. #worried
Lowell: Couldn't he just hand it to her? It sounds like a four-second job. #thinking
Dob: You've never had to stand there while they open it. #stern
Lowell: Is it the same old lady? #thinking
Dob: Can't be. Nobody's that unlucky. #neutral
Dob: Number Nine you've heard both. Whose mate's worse? Be honest they're not here. #worried
* [Dob's mate. He's had three weeks. #frank]
    ~ worst = "dob"
    Dob: Yeah. I'll tell him. He'll take it well he's very mature. #sad
    Lowell passes him a tissue. It has some minutes of a meeting on it.
    @closer lowell
* [Lowell's colleague. He enjoyed it. #wry]
    ~ worst = "lowell"
    Lowell: He did. He did a little noise when the cell went red. #sad
    Dob: Hey. I'm sure he's all right really. I bet he's lovely to crash into. #worried
    @closer dob
* [I'd serve either of them. #warm]
    ~ worst = "neither"
    Dob: You'd serve anyone you're a shop. #wry
    Lowell: I'll pass it on, though. He doesn't get much from clients. #sad
    @closer lowell
* [Put the cat between them, and see where it goes. #cat]
    ~ worst = "cat"
    The cat considers them both, and goes and sits in the box that the napkins came in.
    Dob: That's fair. #sad
    Lowell: It's a strong candidate. #sad
- Dob: Come on. I'll get you to the bus. I've never not got something somewhere. Officially. #neutral
Lowell: Do I need to be signed for? #worried
@leave dob
@leave lowell
@recap Dob and Lowell each have a friend with a problem.
-> DONE

=== wed_closing ===
Somebody is going to be up a ladder in this. There is a switch by the door for the lamp on the side wall.
* [Leave the lamp on for her. #warm]
    ~ left_lamp = true
    After a while there is a grunt from the alley. It might have been "ta".
* [Leave it off. She doesn't want to be seen. #frank]
    After a while a small light bobs up the alley, and somebody swears round a torch.
- Then you hear the brush: short strokes, then a long wait, then one more.
When it has stopped for good, you go round the side.
The whole van is green now. The sea has been done. And the passenger seat is no longer bare.
There is nobody in it from the waist up. But there are legs: long, grey, and folded in three.
One foot is pressed hard on a brake that isn't there.
@recap The passenger has legs.
-> DONE
