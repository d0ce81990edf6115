=== thu2_plot ===
@music caper
@enter dob hurried
@enter bex guarded
Rain. Two people are at your counter with their collars up. They met last night, behind the postbox.
Dob: Act normal Number Nine. We've done a crime. #worried
Bex: It's more of an intervention. "A daring collaboration between two emerging idiots." #neutral
Dob: You know those cards? Sorry We Missed You, your item's at a neighbour's? I've done them one each. #happy
Dob: Collect from Number Nine, ten sharp. Nobody can ignore one. It's the most powerful thing we've got. #stern
Bex: I did the official stamp. It's a potato. #embarrassed
* [And what's the item? #frank]
    Dob: Each other. #neutral
    Bex: I said that was a bit on the nose. #wry
    Dob: I put "bulky". #thinking
    @closer dob
* [That's a very good potato. #warm]
    Bex's tail comes up over her head, and she has to hold it down with both claws.
    Bex: Not NOW. I'm being a lookout. #embarrassed
    @closer bex
* [She'll have you struck off. #wry]
    {dob_record == "kept":
        Dob: It's only a lie if they don't both turn up. If they do it's two more on the board. #stern
    - else:
        Dob: What's she going to do, make me ninety-nine point nine? I'm free Number Nine. I could do anything. #happy
    }
    @closer dob
- Bex: While we wait. Something with fruit in, for the colour. I'm sick of good taste. No nuts. #neutral
Bex: And put a cat on it. I want to see someone else get the eyes wrong. #wry
@order thu2_bex
* [special]
    -> first_sip_bex ->
* [suits]
    Bex: Never mind the fruit, look at its FACE. "A searing portrait of resentment." #laughing
    Bex: That's your actual cat. You've got it in one, with a spoon. I hate you. Five stars. #happy
    @mood bex cheerful
* [asked]
    Bex: That's a horrible colour. Thank you. I feel much better. #happy
* [slip]
    Dob: Is she meant to do that? She's gone like a hairbrush. #surprised
    Bex: It goes down in an hour. At least nobody will recognise me. #worried
* [other]
    Bex: Tasteful. Oh well. It gets us all in the end. #tired
- You pass her portfolio over the counter. It has been behind the bread since Tuesday.
Bex: Nobody saw it? #worried
* [Nobody saw it. #warm]
    Bex: Then who's tied the ribbons in a sign painter's hitch? #surprised
* [Wyn says to say that she never. #frank]
    Bex: Oh no. Oh no no no. #worried
    @closer bex
- She undoes it. She turns the picture over. There are five words on the back, in a wobbling green.
"Dog is good. Rest isn't."
Bex reads it for a long time. She does not roll up at all.
Bex: I nearly took the dog out. It was the only bit I did without thinking. #surprised
Bex: "Rest isn't." Look at that. Just like that, with a full stop. #happy
Dob: Are you all right? Only that's an insult. I've delivered a few I know the shape. #worried
{hearts_bex >= 2:
    Dob: Why d'you care so much anyway? It's a wall. You can't even post anything in it. #thinking
    Bex: Mum used to park me in front of it while she did the offices. I thought the empty seat was for me. #embarrassed
    Dob: Oh. Did you ever get in? #sad
    Bex: I've still got the bump. #wry
    @note bex Used to think that the empty seat was for her.
}
Dob: Two minutes to. Van door's going. Twelve's got her umbrella out. Oh I feel sick. Where do we hide? #worried
Bex: I'm a doorstop. You're on your own. #neutral
Dob knows the way to the bottom shelf.
@leave bex
@leave dob
@recap Dob and Bex have forged two cards, with a potato.
-> DONE

=== thu2_table ===
@enter garrow guarded
@enter wyn guarded
They reach the door together. There is some business about who has right of way.
Garrow: I have come for an item. #stern
Wyn: Same. Bulky. #neutral
They look at the two cards. They look at you. The bottom shelf hiccups.
Garrow: I see. #stern
Wyn: Good potato. #neutral
Garrow: Well, I am not going out again in that. It is ten o'clock. I shall have what I have at ten o'clock. #stern
Garrow: Black tea, milk, hot. My throat is perfectly all right. It has merely closed. #worried
Wyn: Always did. Give her honey. #neutral
@order thu2_garrow
* [special]
    -> first_sip_garrow ->
* [suits]
    Garrow: Honey again. You take a great deal upon yourself. #neutral
    Her voice has come down about an octave, to where she can reach it.
* [asked]
    Garrow: Thank you. #neutral
    She holds it at ten to two, like a wheel.
* [slip]
    ~ minors = minors + 3
    Garrow: The smell of fear. #stern
    Wyn: Thought that was me. #wry
* [other]
    ~ minors = minors + 1
    Wyn: She doesn't have that. #stern
    Garrow: I might. You do not know what I have. I have had all sorts of things. #stern
- Garrow: And the other. Strong, with nothing in it. #neutral
Wyn: Can order my own. #stern
Wyn: Strong. Nothing in it. #neutral
Wyn: Was never nothing, though. You'd stir your honey in. Then stir mine. Same spoon. #thinking
Wyn: Then we'd argue. Then it'd be cold. #neutral
Garrow: I never took honey. It was sometimes present. #stern
@note wyn Clue: it used to get stirred with the honey spoon, and then go cold.
@order thu2_wyn
* [special]
    -> first_sip_wyn ->
* [suits]
    Wyn: Cold already. Saves time. #neutral
    Wyn: We can go straight on. #stern
* [asked]
    Wyn: Hot. Right. Better argue, then. #neutral
* [slip]
    Garrow: She does not take sugar. It draws wasps. Really, anybody knows that. #stern
    Wyn looks at her sideways.
* [other]
    Garrow: Ten thousand times I have ordered that correctly, and the one day that she is here. #stern
- Miss Garrow's wing goes out by itself, and turns the handle to the left. Wyn's paw is already there.
Garrow: You have kept the van. #neutral
Wyn: You've kept the coat. #neutral
Garrow: I have something to tell you. It concerns tests three to six. #worried
Wyn feels in her overalls, and lays six sheets on the counter. They are as soft as cloth.
Wyn: Know about three to six. #neutral
Wyn: "Undue hesitation." "Looked at a dog." #wry // recalls: nothing
Wyn: "Hummed." #wry
Garrow: You KNEW? #surprised
Wyn: Why d'you think I rebooked? #stern
{verdict == "rebooking":
    Garrow: The caterer did suggest something of the kind. #embarrassed
}
Garrow: Then why, when I had at last done the decent thing, did you go and turn the van round for THIRTY YEARS? #stern
Wyn: You passed me. #stern
Garrow: You had earned it! #stern
Wyn: Chapel Hill, Edith. #stern
Garrow: It was a perfectly adequate hill start. #stern
Wyn: I rolled back forty feet. #stern
Garrow: You did nothing of the sort. #stern
Wyn: Into a SKIP. #stern
They have both turned to you.
* [Let's have it with the crockery. #frank]
    You set up Chapel Hill with a tray and the sugar bowl. Wyn lets go of a teaspoon. It goes in the bin.
    Garrow: That is not to scale. #worried
    @closer wyn
* [Is there a dent? #wry]
    Wyn points through the window. On the back of the van, in mirror writing, you can still read SKIPS.
    Garrow: I took that for a slogan. #worried
    @closer wyn
* [Miss Garrow, where were you looking? #topic:remarks]
    Garrow: At the road. Naturally. At the road, or thereabouts. #worried
    Her wing has closed on the clasp of her handbag.
    @closer garrow
* [Stay out of it. Pick up the cat. #cat]
    The cat, for once, wants to be picked up. You both look at the wall.
    @closer garrow
    @closer wyn
- @music tender
~ hill_told = true
Wyn: Did it on purpose. #neutral
Wyn: You were running out. Of faults. "Hummed", Edith. #sad
Wyn: Thought I'd give you one. Proper fail. Six more weeks. A present. #sad
Wyn: Hit a skip for you. And you passed me. #sad
Wyn: Thought, well. That's how much. That's how much she wants me gone. #sad
The rain runs down the window. Miss Garrow has gone perfectly still.
Garrow: I had my eyes shut. #sad
Garrow: I had decided the night before. I should pass you, whatever you did, so that you were free to go. #sad
Garrow: And then I should ask you not to. I had it on a card. I was going over it, from the allotments onward. #sad
Garrow: I did notice a bump. I thought that it was my heart. #embarrassed
Wyn: It was a skip. #sad
Garrow: Yes. I see that now. #sad
Wyn: Thirty years. #tired
Garrow: I am s... That is, I wish to state that I am extremely s... #worried
It is stuck. You can see it, about halfway down her neck.
* [Wait. #warm]
    ~ sorry_by = "saucer"
    You wait. Wyn waits. The bottom shelf holds its breath until it squeaks.
    @closer garrow
    @closer wyn
* [Slide a clean saucer along the counter. #topic:saucer]
    ~ sorry_by = "prompt"
    It stops by her wing. She looks at it as you would at a lifebelt thrown by a learner.
    @closer garrow
    @closer garrow
* [It rhymes with lorry, Miss Garrow. #wry]
    ~ sorry_by = "spelt"
    Garrow: I know what it rhymes with. #stern
    Wyn: Heavy goods vehicle. Give her room. #wry
    @closer wyn
    @closer wyn
- She gives it up. She takes a saucer, and puts it on top of Wyn's cup, and squares it.
Wyn looks at it. She looks up at the ceiling, for snow.
Wyn: Can't drink it now. #embarrassed
Garrow: No. #neutral
Wyn: Leave it on, though. #happy
They are still there at noon. You serve round them. You let Dob out with the empties.
Wyn leaves you her old L-plate, instead of money.
@keepsake l_plate
@leave garrow
@leave wyn
@recap Wyn hit a skip on purpose. Miss Garrow had her eyes shut.
-> DONE

=== thu2_form ===
@enter wyn calm
At dusk Wyn comes back alone. There is a grey feather stuck to her jumper, and you do not ask.
Wyn: Had a walk. Saw her hall. #neutral
Wyn: It's a good hall. #happy
{pried <= 1:
    Wyn: You don't ask much. Noticed that. It's restful. Like a cow. #neutral
    @closer wyn
- else:
    Wyn: Go on. You're dying to. You always do. #wry
    You: Are you staying?
    Wyn: There it is. #wry
}
{hearts_wyn >= 3:
    Wyn: Told her about the paw. #neutral
    Wyn: She'd seen. Friday, through the windscreen. Fourteen minors, and not that. #thinking
    Wyn: Left it off the sheet. #sad
    @note wyn Miss Garrow saw the paw, and left it off the sheet.
}
@enter lowell guarded
Lowell comes in, with the look of a sheep who has been standing in the rain, counting to a thousand.
Lowell: Good evening. It's me, with the form. I thought I'd try just saying so. #neutral
Wyn: Give it here. #neutral
She flattens it out. Box nine is still there. "Permanent address."
Wyn: She's got a box room. Says it's for the ironing. Says the ironing could move. #thinking
Lowell: But that's wonderful! That's got a letterbox! #happy
Wyn: Known her one day. This time round. #worried
Wyn: She'll think it's for this. The wall. The street. She'll be ever so decent. #sad
Lowell: I could add a box. "Reason for staying, tick all that apply." #thinking
Wyn: You. Café. You've watched it all. #neutral
* [Sign it. She knows which it is. #warm]
    {hearts_wyn >= 2 and hearts_garrow >= 3:
        ~ wyn_signed = true
        Wyn: Think so? You'd know. She tells you things. #thinking
    - else:
        Wyn: Maybe. You've known us a week. #thinking
        Wyn: Bit soon for both of you. #neutral
    }
    @closer wyn
* [Sign it. Sixteen households need you to. #frank]
    {hearts_wyn >= 3:
        ~ wyn_signed = true
        Wyn: Blunt. #stern
        Wyn: Take it from you, though. You've earned a shove. #wry
    - else:
        Wyn: That's the trouble. That's just what it'd say. #sad
    }
    @closer lowell
* [Don't. Stay first, and sign some other year. #warm]
    Lowell makes a small noise, like a trodden toy, and turns it into a cough.
    Wyn: It's your café. You'd lose it. #surprised
    You: There may be other ways.
    Wyn: Hm. Nobody's let me off before. #thinking
    @closer wyn
    @closer wyn
    @closer garrow
-
{wyn_signed:
    She takes the pen in her left, and holds her left with her right. It takes four minutes.
    It is the worst lettering that she has ever done. The 12 looks like a swan in a gale.
    Wyn: Not valid till it's finished. The wall. Says so, there. #stern
    Wyn: And you keep it, café. Not him. Use it if you must. #neutral
    It goes in the till, under the tray.
    Lowell: I'm so happy. I'm going to be in such trouble. #happy
    @note wyn Signed Form 14C, at Number Twelve.
    @recap Wyn has signed the form. It is in your till.
- else:
    She folds the form in half, and in half again, and wedges it under the short leg of the stool.
    Wyn: Sorry, sheep. #neutral
    Lowell tries the stool.
    Lowell: Well, it's the first thing of ours that's ever improved a property. #sad
    @recap Wyn will not sign. If she stays, it is not to be for a wall.
}
@leave lowell
@leave wyn
-> DONE

=== thu2_closing ===
There is nothing to put on the sill tonight, on either side of the road.
The geranium has had no tea for ten days. You look at it as you lock up. It has put out a leaf.
The leaf is green. Nobody knew that it did that.
Indoors, the bowl under the sink has stopped going "plip". It has started going "plipplipplip".
* [Find a bigger bowl. #wry]
    ~ sink_night = "bowl"
    You use the one for the fair's punch. It should hold until morning, if the morning is early.
* [Ring Mr Pell. #frank]
    ~ sink_night = "rang"
    You hold the telephone under the sink. There is a long silence. "Tell her I'm coming," he says.
    @closer pell
- @recap The trap under the sink will not wait any longer.
-> DONE
