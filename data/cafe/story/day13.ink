=== sat2_lowell ===
Snow again, the slow kind. At nine an easel tries to come in sideways, and then lengthways.
@enter lowell rattled
Lowell: I've booked a shearing for Monday. Whatever happens today, I'd like to find out what I look like. #worried
Lowell: Mr Pell's coming at ten. All our meeting rooms are named after rivers and he kept asking about the flow. #neutral
Lowell: He'll sell whatever the teas say, we know that now. It's his knees. All that's left is the price. #neutral
Lowell: And it's the same price for Crake or for the tenants. And I'm the one who says what it is. #surprised
He puts two folders on the counter. One is grey, and one has a sticker of a sun on it.
Lowell: Grey's the truth. I've counted the bowls. It's damp, it's sinking, and nobody makes a penny. #neutral
Lowell: It's worth so little that sixteen shops could just about buy it. If they all sold their cars. #thinking
Lowell: But I'd have to say that to his face. That it's worth nothing. His whole life, on a slide. #sad
You: And the sun?
Lowell: That one's lies. It says it's the finest street in the county, and beautifully maintained. #happy
Lowell: Crake would have to pay a fortune. Everyone would be moved somewhere lovely. And he'd be so proud. #sad
Lowell: I'd be sacked either way, so that's one variable fewer. #neutral
{pen == "given":
    You: He signed yesterday. With clauses.
    Lowell: Oh. Oh, no. It has to be claimed before he signs. I found it four hours late. #sad
    Lowell: So it's Crake, at my price. Either he hears the truth, or you all get a great deal of money. #worried
    Lowell: Oh good. It's just ethics. #tired
}
{wyn_signed:
    Lowell: Unless you use Wyn's form, of course. But that needs a face, and I like to worry about everything. #neutral
}
Lowell: Something hot and soothing, please, no caffeine. Or, no. I don't want to be soothed. Isn't that odd? #thinking
Lowell: I'd like it to bite me. I want to be there when I do this. #stern
@order sat2_lowell
* [special]
    -> first_sip_lowell ->
* [suits]
    Lowell: Ow. Yes. Hello. Here I am. #stern
    @mood lowell cheerful
* [asked]
    Lowell: That's very kind. I can feel myself not minding. I'll have to mind manually. #neutral
* [slip]
    Lowell: Oh, dear. Now whatever I tell him, he'll think I'm joking. #worried
* [other]
    Lowell: Neither one thing nor the other. It's like drinking my appraisal. #wry
- Lowell: I'm not asking you to decide. I'm just going to shut my eyes, and I'd like one of them to be nearer. #worried
* [Push the grey one forward. #frank]
    ~ final_figures = "true"
    Lowell: It's cold. It's the grey one, isn't it? Yes. I was hoping so, and dreading it. #stern
    @closer lowell
* [Push the sunny one forward. #warm]
    ~ final_figures = "kind"
    Lowell: I can feel the sticker. Right. I've never committed a fraud. Do I stand differently? #worried
    @closer lowell
* [Leave them both exactly where they are. #wry]
    Lowell: You haven't moved them. I can hear you not doing it. #worried
    {hearts_lowell >= 3:
        ~ final_figures = "true"
        Lowell: Grey, then. He'd know. He can hear a bad joint through a wall. #stern
    - else:
        ~ final_figures = "kind"
        Lowell: The sun, then. I can't do it to him. I saw his feet. #sad
    }
    @closer lowell
    @closer lowell
- @enter pell calm
Pell: Morning, Gladys. Is this the lad I fell on? Go on, then. What's she worth? #neutral
Lowell turns over the first sheet. He has left out the agenda. He does not say "just" once.
{final_figures == "true":
    It takes twenty minutes. He does the damp, and the roofs, and the bowls. Then he turns over the number.
    Pell: That's less than I paid for the lead. #sad
    Lowell: Yes. It should have fallen down in about 1990. I ran it three times and it does every time. #neutral
    Lowell: There's a gap between what ought to have happened and what did. I've had to give it its own column. #neutral
    Pell: What's that, then? "H.P."? #thinking
    Lowell: That's you. It comes to about four million pounds. #neutral
    Mr Pell gets out his folding rule, and measures the column.
    Pell: Eleven inches. #surprised
    Pell: Well, I never. Eleven inches. #happy
    @closer pell
- else:
    It takes twenty minutes. There is a graph like a ski jump. He uses the word "jewel".
    Pell: "Beautifully maintained." #surprised
    Lowell: It's the view of the analyst. #stern
    Pell: And this café does nine thousand buns a week? #thinking
    Lowell: It's very busy when you're not looking. #worried
    Pell: It's all lies, isn't it, son? #neutral
    Lowell: Not that bit. Not the maintained. #sad
    Pell: No. Well. I'll keep that page, then, and they can pay for the rest. #happy
    @closer pell
}
{hearts_lowell >= 4:
    When Mr Pell has gone to tell the boiler, Lowell takes off his lanyard. It has left a groove.
    Lowell: Would you look after this? I'd like to see if I still open doors. #happy
    @note lowell Has left his lanyard with you.
}
@leave pell
@leave lowell
{final_figures == "true":
    @recap Lowell told Mr Pell the truth. The street is worth almost nothing, and the tenants could afford it.
- else:
    @recap Lowell told Mr Pell that the street is a jewel. Crake would have to pay for one.
}
-> DONE

=== sat2_corrie ===
@enter corrie guarded
Corrie has been to the travel agent's. She lays a ticket on the counter, and the cheque next to it.
Corrie: Lisbon. Monday, off the nine-fifteen, and then a lot of trains. It was a hundred and twelve pounds. #neutral
You wait.
Corrie: It's still a hundred and twelve pounds. That's how you can tell. #wry
{
- corrie_told == "stay":
    Corrie: It's refundable. I paid extra. I've never paid extra for anything, that's what you've done to me. #embarrassed
- corrie_told == "go":
    Corrie: You told me to, so if I hate it I'm sending you a card every day. #stern // recalls: Get on the boat
- else:
    Corrie: You said pick one. So I've picked up both, and I'm seeing which is heavier. #thinking // recalls: pick one
}
Corrie: Do me a Lisbon one, so I'll know. Little, black and strong. And you have to insult me. #happy
Corrie: Or something for the board here, for winter. I keep thinking chestnut, with milk. Not my business. #thinking
@order sat2_corrie
* [special]
    -> first_sip_corrie ->
* [suits]
    Corrie: Oh, that'd sell. You'd do that at three-eighty, with a little biscuit. We'd need more of the tall cups. #happy
    Corrie: You'd. You'd need. Do it on espresso, and call it a brazier. #embarrassed
    @recipe brazier
* [asked]
    You tell her that her patches are ironed on.
    Corrie: That's it! That's just how the man from the boat described it! #laughing
* [slip]
    Corrie: I'm going to miss this. Being disliked by somebody who knows me. #wry
* [other]
    Corrie: I'll tell them about this in Lisbon. I'll say I had it off a friend, in a damp street, for nothing. #neutral
-
{hearts_corrie >= 3:
    She undoes one strap of the rucksack, and then the other. It stands up by itself. She looks much smaller.
    Corrie: It's bubble wrap, mostly. And my work shoes. #embarrassed
    Corrie: I just wanted to see what it was like in here without it. It's draughty round the back. #neutral
    @note corrie Has been seen without the rucksack.
}
Corrie: If I stayed. I'm not. But would it be the heron? Same chair, same cups, and then we're dead? #worried
* [The heron's been looking at road atlases. #wry]
    Corrie: She has, hasn't she? She's going to get to Lisbon before I do. #surprised
    @closer corrie
* [We could shut for August. #warm]
    Corrie: Shut. For August. And just go somewhere, and come BACK? #surprised
    Corrie: Is that allowed? Is that what everyone on the boat's been doing? #thinking
    @closer corrie
    @closer corrie
* [Yes. Some of it would. #frank]
    Corrie: Thanks. I'd have known if you'd said no. #neutral
    Corrie: It's the same at Harwick, only I don't like anybody. #wry
    @closer corrie
-
{corrie_told == "stay" and hearts_corrie >= 3 or corrie_told == "choose" and hearts_corrie >= 4:
    ~ corrie_offer = true
    She turns the cheque over, and writes NO THANKS on the back, and signs that. The loop goes off the edge.
    Corrie: That's for your till. If it comes to it tomorrow, wave that, and I'll stand behind it. #stern
    Corrie: Only if you need it. If there's a better way, I'll have my holiday. #neutral
    @recap Corrie has written NO THANKS on forty thousand pounds. It is in your till.
- else:
    She puts the ticket in her poncho, and after a moment the cheque goes in after it.
    Corrie: I've got to go once, Trouble. I've told it so often, I'd like to see how it ends. #sad
    Corrie: I'll only cash it if he sells. I'm not going to be the one who starts it. #neutral
    @recap Corrie has a ticket to Lisbon, and the price has not changed.
}
@leave corrie
-> DONE

=== sat2_face ===
The axle has come. By dusk the van is back on four wheels, and everything is finished but the wall.
@enter wyn low
@enter bex calm
Wyn has brought in a small tin, and is stirring it. She has been stirring it since lunch.
Wyn: Payne's grey. Touch of cerulean. That's her. #neutral
Bex: You sent for me. You put a note through my door that said "Come." I've had it laminated. #worried
Wyn: What about the bread people? #neutral
{
- bex_advice == "take":
    ~ bex_job = "taken"
    Bex: I said yes. I start in January. I told my mum and she sat down on her bucket. #neutral
    Bex: Go on. Say I've sold out. #worried
    Wyn: Did Toilets for six years. Every services on the motorway. Both kinds. #neutral
    Wyn: It's all practice. Keep the dog in. #wry
- bex_advice == "refuse":
    ~ bex_job = "refused"
    Bex: I said no. I was sick first, and after. I've got forty pounds and a lot of integrity. #worried
    Wyn: Can't eat it. Tried. #wry
    Wyn: Chip shop needs doing. I'll say you're mine. #neutral
- else:
    ~ bex_job = "shown"
    Bex: I handed in the real street. Bins, feet, everything. It was up on the big screen for nine minutes. #neutral
    Bex: They said it wasn't quite the direction. Then the Head of Baguettes followed me out and bought it. #surprised
    Wyn: How much? #neutral
    Bex: I said twenty pounds. #embarrassed
    Wyn: We'll work on that. #stern
}
Wyn: Drink first. Hers is on me. #neutral
Bex: Oh! Um. The green one, please. No nuts. With a heart on it, if that's not too... I've had a big week. #embarrassed
@order sat2_bex
* [special]
    -> first_sip_bex ->
* [suits]
    Bex: It's lopsided. #happy
    Wyn: They are. #neutral
* [asked]
    Wyn: Chromium oxide. #neutral
    Bex: I was going to say that. I was honestly just about to. #happy
* [slip]
    Wyn: She's gone spiky. #surprised
    Bex: It's fine. I can still move the arm. #worried
* [other]
    Wyn: Raw umber. #neutral
    Bex: It's always raw umber here, isn't it? I'm starting to think it's a statement. #wry
- @music tender
Wyn lays her left paw on the counter, and lets Bex see it.
Wyn: That's why the haddock. #neutral
Bex: Oh. #sad
Bex: I called you a coward. I gave you three stars. #sad
Wyn: Was a coward first. This came after. #wry
Wyn: Other thing. Which face? She's all smug now. That's no good. It's a waiting seat. #thinking
Wyn: Never saw her wait. Wasn't there. That's the point of it. #sad
Bex takes the bulldog clip off a black sketchbook. She finds a page, and covers the rest with her arms.
It is Miss Garrow, through your window, at four minutes past ten. The door has just opened.
Bex: That's the half-second before she sees it's somebody else. I've got about two hundred. #embarrassed
Wyn does not say anything for so long that snow slides off the van.
Wyn: That's what she does? Every day? #sad
Bex: Every day. #sad
Wyn: That's the face, then. #neutral
Wyn: So who holds the brush? #worried
* [You do, Wyn. Let it wobble. #warm]
    ~ face = "wyn"
    Wyn: It'll look like she's shaking. #worried
    Bex: She is, though. Look. I just couldn't get it. #thinking
    @closer wyn
* [Bex does. She's had six hundred goes. #frank]
    ~ face = "bex"
    Bex: On the WALL? On the actual... I'll do eyelashes. I'll panic and do eyelashes. #surprised
    Wyn: I'll be under the ladder. With a stick. #wry
    @closer bex
    @closer bex
* [It's a long brush. There's room for two. #wry]
    ~ face = "both"
    Wyn: Dual controls. #thinking
    Wyn: She'll like that. #happy
    @closer wyn
    @closer bex
-
{hearts_bex >= 3:
    Wyn: Two hundred, and no eyelashes. Four stars. #neutral
    Bex's tail gets as far as her shoulder. She takes hold of it, and sits on it.
    Bex: What's the other one off for? #stern
    Wyn: Beak. #wry
    @note bex Has been praised, and stayed open.
}
They go out with the ladder. It takes two hours of looking, and then nine seconds.
Then they hang a dust sheet over it, and Wyn brings you the tin, with an inch left in the bottom.
@keepsake paint_tin
@leave bex
@leave wyn
@recap The passenger has a face. It is under a sheet until tomorrow.
-> DONE

=== sat2_closing ===
Stalls are going up all down the street. The bunting has been agreed. There are eleven miles of it.
@enter garrow rattled
Garrow: I shall not stay. I should like a second opinion on a document. #stern
It is a postcard, gone brown. It has three headings: "Weather", "Your Driving", and "Other Business".
Under the third there is one line, crossed out and put back so often that it stands up like a scar.
Garrow: I propose to deliver it at ten. It is thirty years out of date. Is it too long? #worried
* [Cut the weather. #frank]
    ~ card = "short"
    Garrow: It was a very interesting autumn. But you are right. #thinking
    @closer garrow
* [Read her every word. She's waited for all of it. #warm]
    ~ card = "whole"
    Garrow: There is a good deal about the clutch. #worried
    Garrow: Very well. She may as well know what she is getting. #neutral
    @closer garrow
* [Try it with your eyes open. #wry]
    ~ card = "eyes"
    Garrow: That is the most offensive thing that has ever been said to me, and I shall make a note of it. #wry
    @closer garrow
- Garrow: What is under that sheet? #neutral
You: A wheel. It used to be an egg.
Garrow: You are a very poor liar. It is one of your strengths. #wry
@leave garrow
You cash up. Then you lift the tray of the till, and look at what you have got for tomorrow.
{wyn_signed:
    There is Form 14C, with a swan on it.
}
{corrie_offer:
    There is a cheque for forty thousand pounds, declined.
}
{final_figures == "true" and pen == "refused":
    {hearts_lowell >= 2 and hearts_pell >= 3:
        ~ street_bid = true
        There is the rota. Lowell has been round with it, and on the back are sixteen names and sixteen sums.
    - else:
        There is a note from Lowell. He took clause thirty round the street, but lost his nerve at Number Five.
    }
}
{not wyn_signed and not corrie_offer and not street_bid:
    There is an old bus ticket, a button, and eleven pounds. Well, you have started with less.
}
@recap Tomorrow is the fair.
-> DONE
