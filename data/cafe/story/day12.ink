=== fri2_pell ===
A bright, hard morning, and an inch of water on the floor. The cat watches its dish go by.
@enter pell guarded
{sink_night == "rang":
    Pell: I've been up since you rang. I could hear her from Number One. #worried
- else:
    Pell: There's water coming under your door with a slice of lemon in it. You should have sent for me. #stern
}
He has brought a canvas bag and a small square of carpet. He is not wearing his good trousers.
Pell: All right, my darling. I'm here now. I've left you too long, and I've no excuse. #sad
* [Let me do it. You tell me how. #topic:floor]
    Pell: It's a quarter turn and then a feeling. I can't tell you the feeling. It comes out as a noise. #neutral
    @closer pell
* [Mr Pell, will you be able to get up again? #frank]
    Pell: That's a separate job. I'll price it when I get there. #stern
    @closer pell
* [Shall I ring somebody younger? #wry]
    Pell: He'd put in plastic. She's been brass since the Coronation. How would you like it? #stern
- He lays down the carpet. He takes hold of the counter, then the stool, then the leg of the stool.
It takes four minutes, and a number of things come off the shelves.
@leave pell
@show sink
There is a quarter turn, and a noise. The dripping stops.
Pell: There. There, now. Who's a dry girl? #happy
You mop. You wring out the mop. You serve a woman a scone. He is still there.
You: Mr Pell?
Pell: I'm just checking the run. #neutral
At half past eleven he is still checking it.
Pell: Tenant. Are there people about? #worried
Pell: It's twenty-two inches, floor to stool. I've done it thousands of times. #worried
Pell: I can't seem to think how it starts. #sad
* [I'll ring for the fire brigade. #frank]
    ~ sink_cover = "brigade"
    Pell: You will not. I did their showers. They call me Mr Pell. #stern
    Pell: It comes back after a few hours, if I don't rush it. It did at Number Four. #embarrassed
* [I'll say that it's a long job. #warm]
    ~ sink_cover = "job"
    Pell: It is a long job. That's no word of a lie. It was five hours at Number Four. #embarrassed
    @closer pell
* [Send the cat in to keep him company. #cat]
    ~ sink_cover = "cat"
    The cat walks up him, as it might a hill, and disappears into the cupboard.
    Pell: It's sat on my face. No, leave it. It was five hours at Number Four, and I'd nobody. #neutral
    @closer pell
- You: You were on the floor for five hours?
Pell: They were at work. I got up the towel rail in the end. I left a note to say it was complicated. #sad
Pell: You're not to tell a soul. #stern
You do not tell a soul. But Dob comes at noon with a parcel, and after that it is hardly necessary.
@recap Mr Pell got down to mend the trap, and could not get up.
-> DONE

=== fri2_rota ===
@music caper
By one there is a rota on the door. Nobody has come to sit with Mr Pell. They have all just come in.
@enter dob cheerful
Dob: I'm one till half past. Hello Number One to Sixteen you look well from this end. #happy
Pell: Is that the lad with the ears? What's my stopcock doing? #neutral
Dob puts his head on one side.
Dob: Sort of a "nnn". #thinking
Pell: It IS a "nnn". Forty years I've been telling people. #surprised
{apprentice:
    Dob: I did Number Six's tap last night like you showed me through the letterbox. It took eleven minutes. #happy
    Dob: I've never spent eleven minutes on anything. The dog fell asleep on me. #happy
    Pell: Did you do it up tight? #stern
    Dob: Tight and then back a bit. So it doesn't feel got at. #neutral
    Something in the cupboard blows its nose.
- else:
    Pell: There's a spanner by your foot. Just pick it up. I only want to hear how you hold it. #neutral
    Dob: Like this? Ooh. It's got a sort of opinion hasn't it. #surprised
    ~ apprentice = true
}
Dob: I'll have something while I'm on duty. Sweet, no cow. Are those chestnuts? Is it nearly the FAIR? #happy
Dob: I have them every year off the man and I've never tasted one. They're always still on fire. #thinking
@order fri2_dob
* [special]
    -> first_sip_dob ->
* [suits]
    Dob: Is THAT what they are? They're nice! I thought they were a dare! #surprised
    He passes the cup into the cupboard, and it comes back with whiskers in it.
* [asked]
    Dob: Lovely. I'm getting a sort of a "mmm" off that. #happy
* [slip]
    ~ dob_slipped = true
    Dob: Cow! And the water's off! #surprised
    Pell: Number Eight's is nearest. Lift the handle, don't push. #neutral
* [other]
    Dob: It's not sweet but I'm working so it's probably right. #neutral
-
{hearts_dob >= 3:
    Dob: Number Nine. You know when you deliver something you never find out if they liked it? #thinking
    Dob: I went past Six this morning and I could hear it not dripping. That was me. It's still going on. #happy
    @note dob Likes being able to hear a tap not dripping.
}
@leave dob
@enter bex calm
Half past one is Bex. She has been told to talk about something cheerful, and has brought pencils.
Pell: What are you doing? I can hear scratching. #worried
Bex: Your feet. Sorry. They're the best thing I've seen all year. They look so disappointed. #neutral
Pell: Are you making them nice? #thinking
* [No. She isn't. #frank]
    Pell: Good. They've not been nice. They've had a lot on them. #neutral
    Bex: There's a bunion here that I could look at all day. #happy
    @closer bex
* [She's giving them a baguette. #wry]
    Bex: I'm NOT. I'm over that. That was Tuesday, it was my early period. #laughing
    @closer bex
* [Show him, Bex. #warm]
    She shuts her eyes and posts it into the cupboard. There is a click, as of a torch.
    Pell: That's my father's. Those are my father's feet, sticking out of Number Three. #sad
    Pell: I used to hold his lamp. Can I keep it? #sad
    @closer bex
    @closer pell
- @leave bex
@enter corrie cheerful
@enter garrow calm
Two o'clock is Corrie, who spent yesterday in bed with the cheque. It is sticking out of her sleeve.
She has come round to your side of the counter without noticing.
{left_apron:
    She is wearing the apron. She has put it on over the rucksack.
}
Garrow: I drew up the rota, and I have come to see that it is kept. Horace, you are obstructing a thoroughfare. #stern
Pell: Afternoon, Edith. I hear your husband's turned up. #neutral
Garrow: She is having a lie-down. We were up late with a road atlas. #embarrassed
Corrie has made her a tea. You did not see it happen. Miss Garrow tastes it, and gets out the pad.
She puts the pad away again with nothing on it.
Corrie: What does that mean? Trouble, what does it mean when she does that? #worried
* [I wouldn't know. It's never happened. #wry]
    Corrie: Oh. Oh, I don't like it. In Seville they at least spit. #embarrassed
    @closer corrie
* [It means you're better at this than I am. #frank]
    Corrie: Only at the drinks. I can't do the bit where they tell you things. I keep telling them first. #neutral
    @closer corrie
    @closer garrow
* [It means that you can do the three o'clock too. #warm]
    Corrie: I'm only passing through. Where d'you keep the big cups? No, that's wrong, they should be here. #happy
    @closer corrie
- Garrow: Now, Horace. I have been round the street with a clipboard. You have been on eleven floors since June. #stern
Pell: Who told? #surprised
Garrow: Everybody. They each thought that they were the only one. Mrs Ames has been leaving a cushion out. #neutral
Garrow: Number Two has had no hot water since September, and has been telling you that they prefer it. #neutral
Pell: They said it was Swedish. #sad
Garrow: They have been hiding their drips from you. The whole street is full of bowls. #stern
The cupboard is silent for a long time.
Pell: I thought it had all been going very well. #sad
@leave garrow
@leave corrie
@recap The street sat with Mr Pell in shifts. It has been hiding its leaks, to spare his knees.
-> DONE

=== fri2_pen ===
@show sink
@music tender
At four the rota has a gap in it. The sun has come round to the floor. You sit down next to the feet.
Pell: It's not the money, you know. They think it's the money, they keep adding noughts. #neutral
Pell: I told them I'd only sell if every shop was losing. I thought somebody must be all right. #sad
Pell: But it's this. Some night there'll be a burst at Ten, with the baby, and I'll be lying in Three. #worried
You: Crake would knock it all down.
Pell: And put everybody in new flats, with new pipes, and a number to ring. Two men come, who bend. #neutral
Pell: I'd sooner see her flat than see her go, a joint at a time, with me listening. #sad
{hearts_pell >= 2:
    Pell: I was born at Number One, in the bath. Father had just put it in, he wanted to see it used. #thinking
    Pell: You can go in anybody's house, you know, if you've come about the pipes. They make you tea. #neutral
    Pell: I've been to every christening in this street. From underneath, mostly. #happy
    @note pell Can go into anybody's house, if it is about the pipes.
}
There is a rustle. A flipper comes out of the cupboard, with the contract in it, open at the yellow tab.
Pell: I'd like to get it done while I'm down here. I shan't have the sense when I'm upright. #neutral
Pell: Once it's signed I'll not go back on it, unless the law makes me. Have you got a pen? #tired
There is one in your apron. It is digging into you.
* [Give him the pen. It's his street, and his knees. #warm]
    ~ pen = "given"
    It takes him a long while, and it is not all signature.
    Pell: I've put in clauses. Everybody's to be found somewhere, at the same rent. Gladys goes to a good home. #neutral
    Pell: Thank you for not arguing. I've been that tired. #tired
    @closer pell
    @closer pell
* [Not on the floor, Mr Pell. Ask me standing up. #frank]
    ~ pen = "refused"
    Pell: That's hard. That's a hard thing to say to a man under a sink. #stern
    Pell: I'll ask you Sunday, then. If I'm up. #tired
    @closer pell
* [Has anyone else ever been asked to hold the spanner? #topic:floor]
    ~ pen = "refused"
    Pell: They've got their own lives. They've got shops. #neutral
    You: They made a rota in an hour.
    Pell: They did, didn't they? It's ruled and everything. #thinking
    The contract goes slowly back in.
    @closer pell
    @closer pell
- @show none
@music caper
At five they all happen to come back. Wyn has brought the jack from the van. Lowell is to be landed on.
Miss Garrow gives the signals. It takes three movements, and he is the right way up before he can object.
@enter pell low
@music usual
Pell: Well. That's that trap seen to. #embarrassed
Everybody agrees that it was a big job, and goes home.
Pell: I'll have it rich and hot, tenant. I've got the cold of that lino right through to my tank. #tired
Pell: You lose half of it out of the top of a cup, you know. It wants lagging. What's that white stuff? #thinking
@note pell Clue: it wants lagging, with that white stuff on top.
@order fri2_pell
* [special]
    -> first_sip_pell ->
* [suits]
    He comes up from it with a second moustache on top of the first.
    Pell: Lagged. That's me lagged. #happy
    @mood pell calm
* [asked]
    Pell: That's getting through. I can feel the far end of me coming back on. #happy
* [slip]
    Pell: Six hours on a cold floor, and ice. You'd make a landlord. #wry
* [other]
    Pell: It's wet and it's at the right height. I'm not fussy today. #tired
-
{hearts_pell >= 3:
    Pell: What's your name, by the way? It's on the lease, but I only looked at the loops. #embarrassed
    You tell him. He goes and says it to the boiler, so that she will know.
    @note pell Has told Gladys your name.
}
He takes the big spanner out of his bag, and weighs it, and hangs it on your wall.
Pell: That's just so I don't have to carry it. It's not a gesture. #stern
@keepsake spanner
@leave pell
{pen == "given":
    @recap Mr Pell has signed, with clauses. It takes a good reason to stop it now.
- else:
    @recap Mr Pell asked for a pen, and did not get one.
}
-> DONE

=== fri2_closing ===
You are hanging the carpet out to dry when Lowell comes back, still rather flat on one side.
@enter lowell guarded
Lowell: While I was being landed on, I had a thought. I think it was squeezed up from lower down. #thinking
Lowell: That book that Mr Pell got the leases out of. Has anyone ever read to the end of one? #neutral
You stopped at the privies. He goes through it with one hoof, and his ears go slowly up.
Lowell: Clause thirty. "Before the street be sold, the tenants shall be offered it, at the same price." #surprised
* [We haven't got that kind of money. #frank]
    Lowell: You don't know what kind it is yet. Nobody does. I've got to make it up by tomorrow. #thinking
    @closer lowell
* [Go home and sleep on it. #warm]
    Lowell: I will. I'll put it under me, it's the only way to get it flat. #happy
    @closer lowell
- @leave lowell
@recap By clause thirty, the tenants must be offered the street first.
-> DONE
