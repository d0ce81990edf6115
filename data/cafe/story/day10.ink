=== wed2_lowell ===
The wind is back. It delivers a dustbin lid, most of a hedge, and Lowell.
@enter lowell rattled
Lowell: I've been given a special project. I think it's because they've noticed I keep going to the dentist. #worried
Lowell: I'm to find a C. Marlin. We've tried Peru. We had a man stand in Kathmandu for a day with a sign. #tired
Behind you, the stockroom door, which was ajar, becomes less so.
* [What do you want with C. Marlin? #topic:lease]
    Lowell: Only to give them some money. It's surprisingly hard. #neutral
    @closer lowell
* [Is that a kind of fish? #wry]
    Lowell: We did look into that. #thinking
    @closer lowell
* [I'm not going to help you with this one. #frank]
    Lowell: No, please don't. I'm hoping to fail. I've blocked out the whole week for it. #happy
    @closer lowell
- Lowell: Wyn's form would stop the whole scheme, but she won't. So they've moved on to your bit of it. #neutral
Lowell: It's your lease, you see. It's a very old kind. Mr Pell got it out of a book. #neutral
Lowell: If the street's sold, we can buy out Number Nine so long as one of the two names agrees. #neutral
Lowell: And we've got you down as "unlikely". There's a little picture of you, with a cloud. #embarrassed
Lowell: So it's forty thousand pounds for the other one. Just for signing. I've got it here, in my armpit. #worried
You: And if neither of us signs?
Lowell: Then we'd have to build round you. The architect would be sick. He's done a whole thing about flow. #thinking
In the stockroom, a tin falls off a shelf and is caught.
Lowell: Have you got mice? Don't tell me. If they're protected it's another form. #worried
Lowell: Could I have something iced? I've been running away from the office in short bursts. No caffeine. #tired
Lowell: I had a toffee apple once at your fair. I lost it, of course. But for a year or so I could smell it. #thinking
@order wed2_lowell
* [special]
    -> first_sip_lowell ->
* [suits]
    Lowell: That's it! That's the smell! #surprised
    He feels about behind his shoulder blade, and his face changes, and he brings out a stick.
    Lowell: Well, that's closure. #happy
    @mood lowell cheerful
    @recipe toffee_apple
* [asked]
    Lowell: Oh, that's cold. I can feel it going round all four departments. #happy
* [slip]
    Lowell: That's got... yes. There it goes. I'll be able to look for them twice as fast now. That's a shame. #worried
* [other]
    Lowell: Thank you. I'll take it as a stretch goal. #neutral
-
{
- figures == "true":
    Lowell: They did put your rent up, by the way. Twelve pounds. So you're losing a pound a year. I'm so sorry. #sad
- figures == "kind":
    Lowell: I sent in FINAL, by the way, not FINAL PRISON. They put your rent up twelve pounds. I've kept the other. #neutral
- else:
    Lowell: They've put your rent up twelve pounds, by the way. So my big decision's been absorbed. #sad
}
Lowell: And on Saturday I present the final valuation to Mr Pell. Me. Out loud. Everyone senior's skiing. #worried
Lowell: I'll just leave the cheque here, where I won't find anybody near it. #neutral
He puts it under the sugar bowl, and says "Well, nobody here" in a carrying voice, and is blown away.
@leave lowell
@recap Crake will pay Corrie forty thousand pounds for her half of the café.
-> DONE

=== wed2_oral ===
@enter corrie guarded
Corrie has been sitting near the sugar bowl since lunch, not looking at it.
@enter garrow calm
At three the back door opens, and she tries to get behind her own rucksack.
Garrow: I know you. You came to view the premises. You stared at my cups, and went a bad colour. #neutral
Corrie: That was a prawn. I'm Corrie, I'm just passing through. I'm between Lisbon and... #happy
Garrow: I should like to hear about abroad. I have been thinking that I may have to look at a sea. #thinking
Garrow: One tea, while she tells me. The usual. #neutral
Garrow: I suppose that they put all manner of things in it, out there. Spices. Fruit. I should hate it. #thinking
She has been reading the labels on your shelf for some time.
@order wed2_garrow
* [special]
    -> first_sip_garrow ->
* [suits]
    Garrow: There is fruit in this. It is quite unnecessary. #surprised
    Garrow: So this is travel. One sits in the same chair, and is slightly alarmed. I could do that. #happy
    @mood garrow cheerful
* [asked]
    Garrow: Thank you. One should set out from a known position. #neutral
* [slip]
    ~ minors = minors + 3
    Corrie: Oh, that's how they do it in Marrakesh! #happy
    Garrow: Then that is one place fewer. #stern
* [other]
    ~ minors = minors + 1
    Garrow: Is this foreign, or merely wrong? #stern
    Corrie: It can be both. #wry
- @music caper
Garrow: Now. Lisbon. On which side of the road do they drive? #neutral
Corrie: Oh, all over it. They're very passionate. #laughing
Garrow: And in Nepal? #neutral
Corrie: It's more up and down, there. #worried
Garrow: What is the sea like, in Peru? #neutral
Corrie: Grey. With a sort of green buoy. And there's a man who comes out at ten past and hoses the ramp. #thinking
Garrow: And in Iceland? #neutral
Corrie: Similar. #embarrassed
Garrow: The same man? #surprised
* [She's tired, Miss Garrow. It's the jet lag. #warm]
    ~ oral = "covered"
    Garrow: I have read of that. I get it when the clocks go back. #neutral
    Corrie looks at you. You have covered for her before, and she knows what it sounds like.
    @closer corrie
* [Ask her what time the boat goes. #topic:harwick]
    ~ oral = "caught"
    Garrow: What time does the boat go? #neutral
    Corrie: Nine-fifteen, two-thirty, and the overnight's eleven but foot passengers have to be through by... #neutral
    Garrow: How well informed. And that is in Peru? #surprised
    Corrie: They're very punctual there. #embarrassed
    @closer garrow
* [Tell her about the woman under the castle. #wry]
    ~ oral = "lisbon"
    Corrie: Well, she does this coffee, and it's six euros... #happy
    You: It was ninety cents on Monday.
    Corrie: There's been a lot of inflation. #embarrassed
    @closer corrie
- @music usual
Corrie braces herself. But Miss Garrow has got out the pad, and is writing it all down.
Garrow: "Grey. One buoy. Hosed at ten past." And it is the same everywhere? #thinking
Corrie: Pretty much. #worried
Garrow: Then it has been properly standardised. I had been afraid that it would be vast. #happy
Garrow: You have been a great help. Everybody else talks about it in such a wild way. I feel that I could go. #happy
Corrie: Don't go on my say-so. Please. It might be a bit bigger in places. #embarrassed
Garrow: Nonsense. One can always tell a person who has really been. Who descaled that machine? #neutral
* [Corrie did. In nine minutes. #warm]
    Garrow: Then Corrie may make my tea on Friday, and we shall see. #neutral
    Corrie: Friday. Right. I'll put Morocco back. #worried
    @closer corrie
* [A nun, apparently. #wry]
    Garrow: They are wonderful. I passed a nun once, on a hill, with no visible use of the pedals. #thinking
    @closer garrow
* [Are you really going to look at the sea? #frank]
    Garrow: I have bought a magazine with some in. I am going up in stages. #embarrassed
    @closer garrow
- Garrow: I have now read my letter two hundred times. My reply wants only a beginning and an end. #neutral
@leave garrow
Corrie: She believed me. That's never happened, it's horrible. I'm going for a swim. #worried
It is blowing a gale, and the canal is mostly trolleys. When she has gone, so has the cheque.
@leave corrie
@recap Miss Garrow has taken down Corrie's account of the sea, and means to rely on it.
-> DONE

=== wed2_corrie ===
She comes back after closing, wet, and sits on the customers' side with the rucksack on.
@enter corrie low
She smooths the cheque out on the counter, and stands the salt on it.
You: Corrie, I know about...
Corrie: The nun. I know. There wasn't a nun. #sad
Corrie: Make me something first. Something flash. Really rich, the kind of thing I'd have a story about. #tired
She is looking past the machine, at the plain glass filter jug.
Corrie: We never had flash in the flat, did we? Drop of milk and a nicked sugar. #sad
@note corrie Clue: in the flat you both took a drop of milk, and sugar.
@order wed2_corrie
* [special]
    -> first_sip_corrie ->
* [suits]
    Corrie: Filter. Just filter. #neutral
    Corrie: You've got the grind a hair coarse. Sorry. It's lovely. It's a hair coarse. #embarrassed
    @mood corrie calm
* [asked]
    Corrie: Look at that. I'd get five pounds ten for that, and they'd leave it on the bonnet and drive off. #wry
* [slip]
    Corrie: An apology. Go on, then. I suppose one of us should have one. #sad
* [other]
    Corrie: I was going to say where I'd had {drink}. Here. Just now. That's where. #tired
- @music tender
Corrie: I did go for the milk. I want you to know that. I had it in my hand. #neutral
Corrie: And I thought about that heron. Same chair, same cups. And I thought, that's us, we've signed. #worried
Corrie: So I got on a coach. I had my passport and my half of the deposit. I was going to see everything. #neutral
Corrie: And I got to Harwick, and the boat was late, and the girl on the coffee kiosk was crying. #sad
Corrie: It was only her steam wand. I said, give it here. #neutral
You: And then?
Corrie: Well, there was a queue. #embarrassed
Corrie: I'm the manager now. Nine hundred cups a day. They come off the boat and tell me where they've been. #neutral
Corrie: I ran away from running a café, Trouble. I got forty miles and ran a café. #sad
* [Laugh. You can't help it. #wry]
    It starts as a cough. Then she goes too, face down on the counter, with the tin mug clanking on her back.
    Corrie: I've got a LOYALTY scheme. #laughing
    @closer corrie
* [I did three years of waiting on my own. #frank]
    Corrie: I know. #sad
    Corrie: I know you did. I haven't got a story for that one. #sad
    You wait for the story. It is the longest you have known her stop.
    @closer corrie
    @closer corrie
* [Is it a good kiosk? #warm]
    Corrie: It's the best on the east coast. Lorry drivers go the long way round. #embarrassed
    Corrie: I've never told anyone that. I couldn't put it on a card. #happy
    @closer corrie
-
{checked_cards:
    You: Dob did the postmarks. He liked box one.
    Corrie: That was my birthday. #embarrassed
}
{hearts_corrie >= 1:
    She reaches back over her shoulder, into the rucksack, and brings out a sock with a knot in it.
    Corrie: That's my half of the deposit. It's all there. It's still got the elastic band on from the bank. #sad
    @note corrie Never spent her half of the deposit.
}
{hearts_corrie >= 2:
    Corrie: I go up the ramp sometimes, when the overnight's loading. I've got a lanyard, nobody stops me. #thinking
    Corrie: I stand with one foot on the boat. It hums. Then I go and do the muffins. #sad
    @note corrie Has had one foot on the boat.
}
Corrie: And now there's this. Forty thousand. I could really go. I could go to all of them, and make it true. #thinking
Corrie: And they'd knock this down, with you in it, holding a cloth. #sad
Corrie: Or I don't sign, and I'm the reason you've got a café, and you have to be grateful at me for ever. #worried
Corrie: What would you do? No. What do you want? Say it, and I'll keep my mouth shut till the full stop. #stern
* [I want you to stay. #warm]
    ~ corrie_told = "stay"
    She opens her mouth, and looks for a wrong ending to put on it, and there isn't any room.
    Corrie: That's a very short sentence. #surprised
    Corrie: I'm not saying yes. I'm saying I heard it. I've got a rota to think of. #embarrassed
    @closer corrie
* [Take the money. Get on the boat. #frank]
    ~ corrie_told = "go"
    Corrie: You'd lose the hooks. #surprised
    You: They unscrew.
    Corrie: You absolute... You're meant to hang on to my leg. I wore the old trousers specially. #sad
    @closer corrie
* [I want you to pick one, for once. #wry]
    ~ corrie_told = "choose"
    Corrie: Oh, that's nasty. That's the nastiest thing you could have thought of. #surprised
    Corrie: Can I have till Sunday? #worried
    @closer corrie
- She takes something off the cord round her neck and puts it by the till. It is a key, on a cork float.
Corrie: That's the other one. Look after it while I think. If I've got it on me I keep trying it in things. #neutral
@keepsake second_key
@leave corrie
@recap Corrie got as far as the ferry terminal. Now she could afford the boat.
-> DONE

=== wed2_closing ===
The wind drops, all at once, like somebody putting down shopping.
Over the road, Wyn is leaving the tea on the sill of Number Twelve. The curtain is an inch open.
She stands with her back to it, looking at the stars. The curtain looks at the back of her head.
This goes on for twenty minutes.
* [Flash the outside lamp at them. #wry]
    Both of them signal that they have seen you, and neither moves off.
* [Leave them to it. #warm]
    When you next look, the cup has been taken in, and Wyn is standing in the road with nothing to hold.
    @closer wyn
- A bicycle has been watching too, from behind the postbox. You hear it say, "Oh this is ridiculous."
@recap Somebody is going to have to do something about those two.
-> DONE
