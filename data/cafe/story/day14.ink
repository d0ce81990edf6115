=== fair_ten ===
Blue sky, hard frost, and a brass band warming its valves on your radiator. It is ten o'clock.
@enter garrow guarded
@enter wyn calm
Garrow: Two teas. #neutral
Wyn: One each. #neutral
Garrow: I shall do the ordering, since I have had the practice. But hers first, for a change. #neutral
Wyn: Strong. Black. No sugar. #neutral
Wyn: Hot, I think. Might drink it straight off. See what that's like. Drop of milk, even. Gone mad. #thinking
@order fair_wyn
* [special]
    -> first_sip_wyn ->
* [suits]
    Wyn: That's hers. That's what she has. #surprised
    Wyn: It's all right, isn't it? All this time. #happy
* [asked]
    Wyn: That's the one. Ta. #happy
* [slip]
    Far away, under the eaves of the church hall, a wasp turns over in its sleep.
    Wyn: Fortnight, nearly. Never mind. #wry
* [other]
    Wyn: Don't know that colour. Forty years, and a new one. #surprised
- Miss Garrow has taken out the card. She stands. She is a good deal taller than the lamp.
@music tender
{
- card == "short":
    Garrow: I have been advised to omit the weather. I shall also take your driving as read. #neutral
- card == "whole":
    Garrow: "It has been unusually mild for October." #neutral
    It takes a quarter of an hour. Wyn listens to the part about the clutch with her chin on her paws.
- else:
    She puts the card face down on the counter, and looks at Wyn, with both eyes, from the front.
}
Garrow: Other business. #worried
Garrow: "You are now entitled to drive unaccompanied. I should very much rather that you did not." #embarrassed
The band has stopped, to empty a trombone.
Wyn: That's it? #neutral
Garrow: That is it. #worried
Wyn: Edith, I have been round every roundabout in this country twice, looking for a way to be asked that. #sad
Garrow: That was nineteen words. #surprised
Wyn: Been saving up. #happy
* [Go and see to something in the back. #warm]
    You count the napkins. There are four hundred and six. When you come out, the stools are closer together.
    @closer garrow
    @closer wyn
* [Any minors, Wyn? #wry]
    Wyn: Undue hesitation. #wry
    Garrow: I shall not contest it. #laughing
    @closer wyn
* [Is that a yes? For the minutes. #frank]
    Wyn reaches over, and puts the saucer on Miss Garrow's cup.
    Garrow: I have not been served yet. That is an empty cup. #embarrassed
    Wyn: Still counts. #happy
    @closer garrow
- @music usual
Garrow: Now. This is your fourteenth day, and I am retiring from the café side. This will be your test. #stern
Garrow: I shall not tell you what I want. You have had every opportunity to find out. In your own time. #neutral
Wyn: Been up all night. Practising. Can hardly stand. #wry
Garrow: No prompting from the back. #stern
@order fair_garrow
* [special]
    -> first_sip_garrow ->
* [suits]
    Garrow: The usual, with its boots on. You read the road, and not merely the signs. #neutral
    Garrow: It is exactly right. #happy
* [asked]
    Garrow: The usual. A safe drive, with nothing to frighten anybody. #happy
* [slip]
    ~ minors = minors + 3
    Garrow: Mint. On your TEST. #surprised
    She sniffs it again. She takes a sip.
    Garrow: How odd. It is only a leaf. I cannot think what I was so frightened of. #thinking
* [other]
    ~ minors = minors + 1
    Garrow: You have taken me somewhere that I did not ask to go. I am told that I must get used to that. #wry
- She adds up the pad. She carries one.
Garrow: Minors, {minors}. The permitted number is fifteen. #neutral
{minors > 15:
    Garrow: I have therefore had my eyes shut. You have passed. #wry
- else:
    Garrow: I looked extremely hard for something else to write. But I have given that up. You have passed. #happy
}
{hearts_garrow >= 4:
    Garrow: It does not mean that you are to go anywhere. I wish that to be understood. I have been misread before. #stern
    She shakes your hand. Then she bends, in three stages, and rests her beak on top of your head.
    @note garrow Passed you, and does not want you to go anywhere.
}
{hearts_wyn >= 4:
    Wyn: Did your door. While you slept. Hope that's all right. #embarrassed
    Under the 9, in gold, in letters that tremble very slightly, it now says your name.
    @note wyn Has put your name on the door.
}
@leave garrow
@leave wyn
@recap Miss Garrow has made her remarks, and you have passed your test.
-> DONE

=== fair_rush ===
@music fair
@show fair
By two you cannot see the street for people. There is a tombola, which nobody remembers seconding.
Somebody pulls a string, and the sheet comes off the wall.
{
- face == "wyn":
    The line of the eye shakes from end to end. It looks exactly like someone about to see who has come in.
- face == "bex":
    The eye is one line, done in one go. It has no lashes. Down by the wheel is a very small dog.
- else:
    The eye is one line. It starts as steady as Bex, and ends as shaky as Wyn, and it is looking at the door.
}
Miss Garrow looks for a full minute, says that the seat belt is twisted, and has to be given a chair.
@show none
@enter bex cheerful
@enter dob hurried
Bex: Somebody said "lovely" and Wyn went and stood next to them until they took it back. #laughing
Dob: I've won a coconut I've been sick on the swingboats and I've bled a radiator. Best day of my life. #happy
Dob: And you've got second in Best Window. It was for the geranium. They thought it was a sculpture. #happy
@keepsake rosette
Dob: Quick, I'm on the tug of war at half past, I'm the rope's assistant. Something hot for the fair. No cow. #neutral
Dob: That one everyone's walking about with. Spicy tea with apple in and the brown dust. Smells like a wreath. #thinking
@recipe fair_punch
@order fair_dob
* [special]
    -> first_sip_dob ->
* [suits]
    He blows on it. He waits. He has a sip, and then, some time later, another one.
    Bex: Are you ill? #worried
    Dob: Shh. There's a bit in the middle that tastes different. #thinking
* [asked]
    Dob: Hot! Lovely! Didn't scream! #happy
* [slip]
    Dob: Cow. On the day of the swingboats. Number Nine you're going to be in the paper. #surprised
* [other]
    Dob: Cold drink at a winter fair. That's what I like about you, you don't follow the crowd. Or the order. #wry
-
{hearts_dob >= 4:
    Dob: Oh and this is for you. It's not from anyone it's from me. I've never sent anything before. #embarrassed
    It is a photograph of the board at the depot. This time he is in it, slightly blurred, holding your cup.
    Dob: You don't have to sign. #happy
    @note dob Has sent you something, from himself.
}
{hearts_bex >= 4:
    Bex: And I've redone your cat. Don't look till I've gone. It's the worst thing I've ever seen. It's so like. #happy
    It looks as if it is about to repossess something. The cat sees it, and purrs.
    @note bex Has drawn your cat as it is.
}
Bex: Corrie's doing your queue, by the way. She's got it going round the postbox, and it's singing. #happy
Bex: Is it true he's going to say tonight? I keep drawing everything twice, in case. #worried
* [Whatever he says, you've got it all down. #warm]
    Bex: I haven't done the bins at the far end. Oh no. Dob, I need a lift. #surprised
    @closer bex
* [I've got a few things in the till. #wry]
    Dob: Is it the sock? Are you going to use the sock? #surprised
    @closer dob
* [I don't know what he'll say. Nor does he. #frank]
    Dob: He's been in the boiler room since breakfast with the door shut. I think they're having a row. #worried
    @closer bex
    @closer dob
- @leave dob
@leave bex
@recap The wall is finished. Your geranium came second.
-> DONE

=== fair_pell ===
@enter pell guarded
At dusk Mr Pell comes in, in a tie, carrying the raffle drum as if he were taking it to the vet.
Pell: Ten minutes. I've had it out with Gladys. She says it's up to me, which is what she always says. #worried
Pell: One for the road. Rich and hot. #neutral
Pell: They've been roasting chestnuts under my window since six. I couldn't eat. I'd like to have had one. #sad
@order fair_pell
* [special]
    -> first_sip_pell ->
* [suits]
    Pell: There. Now I've been to the fair. #happy
    @mood pell calm
* [asked]
    Pell: That'll hold. That'll see me up the steps. #neutral
* [slip]
    He looks at the ice for a while.
    Pell: It does go, you know, if you leave it. I've always been too quick with the blowlamp. #thinking
* [other]
    Pell: I'll not taste it anyway. My mouth's like a loft. #worried
- You: How are you, Mr Pell?
He takes out the folding rule, and looks at it, and puts it back.
Pell: Frightened. #sad
{hearts_pell >= 4:
    Pell: You'll stand where I can see you? About four foot off. Three. #embarrassed
    @note pell Has answered a question without a measurement.
}
* [I'll hold the drum. #warm]
    Pell: Would you? It wants two. It's like most things. #neutral
    @closer pell
* [There are three steps, and a rail. I've checked. #frank]
    Pell: Seven-inch risers. I know. I put them in. But it was good of you to look. #happy
    @closer pell
* [You might win the ham. #wry]
    Pell: I gave the ham. I win it most years. It's the same ham. #wry
    @closer pell
- @leave pell
@recap Mr Pell has had one for the road.
-> DONE

=== fair_answer ===
@music fair
The lamps are lit. They have put the platform outside your door, so that he will not have far to go.
@enter pell rattled
@enter lowell guarded
Lowell is there for Crake Estates, because everybody else is still skiing.
Pell: Pink, forty-one. That's the bath salts. Blue, nine, the ham. That's me. I'll put it back. #neutral
Pell: That's the raffle. Now there's the other thing. #worried
@music tender
It goes so quiet that you can hear bowls filling, all down the street.
{pen == "given":
    Pell: I've signed this. I did it lying down, but it's my name. It goes to this lad unless there's a reason. #neutral
- else:
    Pell: I've not signed this yet. But I can't go on, and you know why. You've all had me on your floors. #neutral
}
Pell: So if anybody's got anything, now's the time. Tenant? You look as if you've been in your till. #thinking
* {wyn_signed} [Hand up Form 14C. The wall stays.]
    -> ending_wall
* {street_bid} [Hand up the sixteen names. We'll buy it.]
    -> ending_keys
* {corrie_offer} [Hand up Corrie's cheque. Number Nine says no.]
    -> ending_names
* [Let him put it down. Sell, Mr Pell. #warm]
    -> ending_circle
* {not wyn_signed and not street_bid and not corrie_offer} [Only this: get a good price. #frank]
    Pell: I'll get the lead out of them, don't you worry. #wry
    -> ending_circle
