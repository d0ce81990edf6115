=== mon2_corrie ===
Rain, washing the snow away. A rucksack backs in through the door, shaking itself, and turns round.
You would know that grin anywhere. You saw it three years ago, saying that it was popping out for milk.
@enter corrie cheerful
Corrie: Hello, Trouble. Don't get up. Oh, you're working, you're already up. #happy
You: Corrie. I thought you were...
Corrie: Taller, I know, everyone says. It's the bag. #laughing
Corrie: I'm not stopping. I'm between Lisbon and somewhere. I saw the sign and I thought, no! They never! #happy
* [We did. Well, I did. #frank]
    ~ corrie_welcome = "frank"
    Corrie: You did. Look at it. You've even got the hooks for the mugs. #neutral
    Corrie: I said those hooks. #sad
    @closer corrie
* [Come here, you wet article. #warm]
    ~ corrie_welcome = "hug"
    It is like hugging a canoe. She holds on a second longer than you do, and then blames a strap.
    Corrie: You smell of toast. You always wanted to. #happy
    @closer corrie
* [Did you get the milk? #wry]
    ~ corrie_welcome = "milk"
    Corrie: The... #surprised
    Corrie: That's what I popped out for. Oh, that's good. You've had that ready three years. #laughing
    Corrie: They only had semi-skimmed. #wry
    @closer corrie
- You were best friends with a plan. You both signed for this place, and waited for its owner to retire.
That took three years. Corrie lasted three weeks.
Corrie: You'd love Lisbon. There's a woman under the castle does a coffee for ninety cents, in a little glass. #happy
Corrie: You drink it standing up and she insults you. Best two euros I ever spent. #laughing
Corrie: And in Hanoi they do it over ice, dead sweet, you sit on a stool the size of a bun. Do me that one. #happy
Corrie: Iced coffee, sweet. Not chamomile, whatever happens. It's like drinking an apology. #wry
Her whiskers are trembling with cold. She has both paws on the urn, and her eye on the milk pan.
@order mon2_corrie
* [special]
    -> first_sip_corrie ->
* [suits]
    Corrie: This is hot. This is just a hot coffee with milk in. This is what you'd give a plumber. #surprised
    She wraps her whole self round it.
    Corrie: It's very big in Trieste, actually. #happy
    @mood corrie calm
* [asked]
    Corrie: That's it! That takes me right b-back. #happy
    Her teeth are going like a sewing machine. She drinks all of it, to show you.
* [slip]
    Corrie: Chamomile. Is this about the three years? #stern
    Corrie: No, fair enough. I'd have put it in a smaller cup and made me pay. #wry
* [other]
    Corrie: Now, I had {drink} in Oaxaca, off a man with a parrot. Four pesos. Or forty. #thinking
- Corrie: Remember that jug we had in the flat? The filter one? We used to put the same grounds through twice. #laughing
@note corrie Clue: in your old flat it was filter coffee, and very weak. Never chamomile.
Corrie: Did you get my cards? I sent one every month. #neutral
You did. The latest is by the till: a blue harbour, and "Wish you were here!", with no word of where.
@keepsake postcard
@topic postcards
* [I kept them all. #warm]
    Corrie: Did you? You want to throw those out. You don't want people looking at them closely. #worried
    @closer corrie
* [You never put an address. #frank]
    Corrie: Well, you'd only have written back. #embarrassed
* [Put the cat on her lap, so that she can't leave. #lap]
    Corrie: Oh, that's low. Who's this? You got a CAT? I go to the shop for five minutes. #surprised
    The cat smells her sleeve with great attention, as it does when you have had chips.
    @closer corrie
- You: How long are you...
Corrie: ...going to keep being this interesting? Years, I should think. #wry
Corrie: Couple of nights. I'll go in your stockroom, I've slept in worse. I slept in a bell once. #happy
Corrie: Put the drink on my slate. Here, I'll do it properly. #neutral
She writes IOU on a napkin and signs it, with a loop at the end like an otter going over a weir.
She goes off to look at the stockroom. She does not take off the rucksack.
@leave corrie
@recap Corrie is back, after three years. She is not stopping.
-> DONE

=== mon2_letter ===
@enter dob rattled
Dob has had a haircut. He has polished his helmet. He is holding the pink envelope on a small cushion.
Dob: Three o'clock. She comes at three now. I've had it from the bins. #worried
Dob: Twenty-five days Number Nine. I've not been this nervous since I was born and I was early for that. #worried
{dob_scanned:
    Dob: I'm ninety-nine point nine five and I've made my peace. Only it turns out the customer can overrule it. #thinking
    Dob: There's a box. Good or Damaged. I wish I didn't know that. #worried
- else:
    Dob: There's a box on the screen. Condition of item. Good or Damaged, and it's the customer who ticks it. #thinking
}
{hearts_dob >= 1:
    Dob: If it goes wrong you can have my bell. I've told Big Sheila. She wanted it but she's got no thumbs. #sad
}
Dob: Give me something quick. Lively. I want to be going too fast to stop. No cow. #stern
Dob: Not the cocoa with everything in. Don't even show me the ginger. That's for after things. #stern
Dob: Though my heart's doing two hundred and six. Is that a lot? It's making my badge buzz. #worried
@note dob Clue: "the cocoa with everything in". Oat milk, the foot, the little pillows.
@order mon2_dob
* [special]
    -> first_sip_dob ->
* [suits]
    Dob: That's not lively that's a blanket. #surprised
    Dob: Hundred and ninety. Hundred and forty. Oh that's better I can see edges. #happy
    @mood dob calm
* [asked]
    Dob: YES. Right. Where is she. I'll deliver it so hard. #stern
    He is vibrating slowly along the counter, like a telephone.
* [slip]
    ~ dob_slipped = true
    Dob: Cow. Well that's put a clock on it. #worried
* [other]
    Dob: Didn't touch the sides. Didn't touch the middle either. #worried
- @enter garrow guarded
The back door opens. Dob looks at the counter, and the shelf behind it, and stays where he is.
Dob: Morning Number Twelve item for you slight delay bye. #surprised
Garrow: It is the afternoon, Dobson, and you have not let go. #neutral // recalls: nothing
He lets go. She turns it over. She smells it.
Garrow: Why is it Spring Meadow? #stern
* [Tell her, Dob. #frank]
    He tells her. It takes eleven seconds and includes the sock's name.
    Garrow: Forty degrees is too hot for shorts. Otherwise that was a very clear report. #neutral
    @closer dob
* [Come round the counter and stand next to him. #warm]
    {dob_plan == "together":
        You stand next to him and slightly in front, as arranged. He tells it to the back of your apron.
    - else:
        He takes hold of your apron string, and tells it from there.
    }
    Garrow: I see. And you have been behind that postbox for three weeks. I thought that you were unwell. #thinking
    @closer dob
    @closer garrow
* [It's a new service. Letters, freshened. #wry]
    Dob: It's not. I washed it. I washed it and I hid it and I was the boiler as well. #sad
    Garrow: I know that you were the boiler. Thank you for the rest. #neutral
    @closer garrow
- @music tender
She puts on her other spectacles over the first pair. It does not take long. There is not much left.
Garrow: "Not as good as the tin." No. I told her that it would not be. #sad
Garrow: "If you", something, "see me, put the saucer on the cup." What is under this blot? #thinking
You: "Can bear to."
Garrow: And on Friday I... #surprised
{saucer_on:
    Garrow: I said yes. I have never said yes to anything without reading it first. #surprised
    {saucer_told == "yes":
        You: She thinks that you meant it. I let her.
        ~ minors = minors + 1
        Garrow: Then she thinks that I said yes, and then did her for the wipers. Oh, the poor woman. #worried
    - else:
        You: She knows that it was for the snow.
        Garrow: Does she. Then she knows that I have not been asked yet. Good. #thinking
    }
- else:
    Garrow: But I put it on. Why was she driving away? #worried
    You: It was taken off again. I opened the window.
    ~ minors = minors + 2
    Garrow: You opened the window. #stern
    Garrow: If that hill had been gritted, she would be in Scotland. I should never have known. #sad
    She looks at you for a long time, and you find out what it was like to hit the shop.
    Garrow: You thought that you knew what was best for somebody, and altered the result. #stern
    Garrow: I am not, as it happens, in a position to say anything. Do not touch my saucers again. #tired
}
Dob holds up the scanner. He has to use both paws.
Dob: It's just the box, Number Twelve. Good or Damaged. Take your time. Don't look at my face. #worried
Garrow: What happens if I put Damaged? #neutral
Dob: Nothing. Number goes down. Nan takes the photo off the telly. It's fine. #sad
The stylus hangs over Good. She glances at you.
Garrow: I have put the wrong thing on a form before, because I was fond of somebody. #thinking
* [And how did that go? #frank]
    ~ dob_record = "lost"
    Garrow: Quite. #sad
    She ticks Damaged. The scanner makes a noise like a trodden duck.
    Garrow: There is a space for comments. "Arrived." That is the main thing about it. #neutral
    Dob: Ninety-nine point nine five. For good. #sad
    Dob: Is that it? I thought there'd be a man. #surprised
    @closer garrow
* [It said all it needed to. That's Good. #warm]
    ~ dob_record = "kept"
    Garrow: The essential parts are in working order. I have passed buses on less. #thinking
    She ticks Good. The scanner plays a little tune.
    Dob: Hundred. #surprised
    Dob: Oh no. Now I've got to keep it up for ever haven't I. #worried
    @closer dob
* [Ask Dob which he wants. #warm]
    ~ dob_record = "chosen"
    Dob: Me? Nobody asks the ferret. #surprised
    He looks at the little screen for what is, for him, a fortnight.
    Dob: Put Damaged. It was. I'd like to go to the toilet on a round sometimes without thinking about the board. #neutral
    Garrow: I did not need the reason. Damaged. #stern
    @closer dob
    @closer dob
- @music usual
Garrow: You will have other things to deliver. #stern
Dob: Sixty-one. Yes. Bye. Thank you for having me. #happy
@leave dob
Garrow: No tea today. I have been given something to read. #neutral
She has it open again before she reaches the door, and fails to give way to the hatstand.
@leave garrow
@recap The letter has been delivered, after twenty-five days.
-> DONE

=== mon2_runaways ===
@enter wyn calm
@enter corrie cheerful
By evening Corrie has found somebody who has not heard about Lisbon.
Corrie: ...and she insults you, and it's three euros fifty. You've got a van! You'll have been all over. #happy
Wyn: Britain. #neutral
Corrie: It gets in the blood, doesn't it? The road. Waking up and not knowing where you are. #happy
Wyn: Lay-by, usually. #neutral
Corrie: People like us can't be tied down. #happy
Wyn turns her head and looks at her, from the sunglasses to the tail. Then she looks at the rucksack.
Wyn: Nice patches. Peru. Nepal. Iceland. #thinking
Wyn: All faded the same. #neutral
Corrie: It's the same sun! Trouble, this lady needs a drink. #worried
Wyn: Black tea. Strong. No sugar. #neutral
Wyn: Throat's bad. It's the damp. Never said not sweet. Said not sugar. #tired
Wyn: Bees I can work with. Bees have a trade. #thinking
@order mon2_wyn
* [special]
    -> first_sip_wyn ->
* [suits]
    Wyn: Raw sienna, at the bottom. That's honey. Not had that in years. #happy
    Wyn: Nearly something, that. Too warm. #thinking
* [asked]
    Wyn: That'll do. #neutral
    She coughs, and a flake of green lands on the counter.
* [slip]
    Corrie: Oh, she said no sugar. I'll have it. In Cadiz it's rude not to. #happy
    Wyn: Is it. #wry
* [other]
    Wyn: What's this? #stern
    Corrie: That's {drink}. They have it at funerals in Bergen. #neutral
    Wyn: Can see why. #wry
- @note wyn Clue: no sugar, but bees she can work with.
Corrie: So what's keeping you in a dump like this? Don't tell me you left somebody. #wry
* [She doesn't like being asked, Corrie. #warm]
    Wyn: Axle. #neutral
    Corrie: Lovely name. Was he Danish? #happy
    @closer wyn
* [Yes, who do people leave, Corrie? #wry]
    Corrie: Walked into that, didn't I? Like the glass door in Helsinki. #embarrassed
    @closer corrie
* [The heron at Number Twelve. Thirty years. #topic:wyn]
    ~ pried = pried + 1
    Corrie: Not the two teas? She's STILL... #surprised
    Corrie: She was here the day we came to look at the place. She turned the handle round. I remember that. #worried
    Wyn: Ta for that. #stern
    @closer corrie
- Corrie: Was it worth it, though? All that way? You must have seen some things. #neutral
Wyn: Saw a lot of walls. #neutral
Wyn: First year, you're going back. Just want something to show. #thinking
Wyn: Third year, it needs more. To be worth three years. #sad
Corrie: And then what? #worried
Wyn: Goes up like that. #neutral
Wyn: Like a gas bill. #tired
Corrie: I'm going to see if that stockroom's got a window. #embarrassed
@leave corrie
{hearts_wyn >= 2:
    Wyn: Smells of diesel and chips. That's not Peru. #thinking
    Wyn: Don't corner her. I'd have come back sooner. If nobody'd been right. #sad
    @note wyn Would have come back sooner, if nobody had been right.
}
Wyn has Miss Garrow's tea to take across. She puts her cap over it, against the rain.
@leave wyn
@recap Wyn has had a good look at Corrie's rucksack.
-> DONE

=== mon2_closing ===
@enter pell calm
Mr Pell looks in last thing, to empty the bowl and say goodnight to Gladys.
You have to lift the bowl up for him. While he waits, he reads whatever is on the counter.
Pell: That's a nice loop. That's about a twenty-two mil radius. I've seen that loop before. #thinking
It is Corrie's napkin.
Pell: It's on your lease. Just under you. "C. Marlin." #neutral
* [She took her name off, three years ago. #frank]
    Pell: She sent for the form. I posted it myself. It never came back. #neutral
    @closer pell
* [She signs a lot of things. She was young. #wry]
    Pell: She did this one twice. She said the first wasn't big enough. #happy
    @closer pell
* [Is that a problem? #warm]
    Pell: It's about a quarter of an inch. #thinking
    Pell: That doesn't sound much, but it's enough to empty a tank. #worried
- @topic lease
Pell: So she's half of you, on paper. And either half can sign the whole of it away. #neutral
Pell: I thought she was abroad. Those Crake people have been writing to Peru. #thinking
In the stockroom, somebody who has been snoring stops.
@leave pell
@recap Corrie's name is still on the lease.
-> DONE
