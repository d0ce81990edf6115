// Each visitor's special drink: the first sip, within any order, and the scene that it opens later that day.
// They can come on any day from the sixth, so they must suit the whole of the second week, and after.

=== first_sip_garrow ===
She takes one sip, and her foot goes down on the brake and stays there.
Garrow: Where did you get this? No. You have been listening. That is a very underhand thing in a caterer. #surprised
She drinks the rest with one wing round it, so that nobody can copy.
->->

=== later_garrow ===
@music tender
Later Miss Garrow comes back. She sets two stools side by side, facing the window.
@enter garrow calm
Garrow: Sit on my right. You are driving. I have never taken anybody over this route. #neutral
Garrow: It is the seventh test. Ten past nine, dry, bright. Move off when you are ready. #neutral
You take hold of a plate.
Garrow: Left into Gasworks Road. She has had her fur cut. There is a pale line at the back of the neck. #thinking
Garrow: Second exit. The peel slides over to my side. I am allowed to keep whatever comes to my side. #happy
Garrow: At the lights she passes me the flask without looking, and I take it without looking. That is a major. #neutral
Garrow: It is a major for both of us. It had been going on since the fourth test. #embarrassed
* [Which way now? #frank]
    Garrow: Right, for the test centre. I said left. #sad
    Garrow: Left is four miles longer. It goes past nothing at all. #sad
* [Check your mirror. #wry]
    You glance at the side of the urn. She is looking at you in it, and does not see you.
    Garrow: Yes. That is how it was done. One could get a whole ear, and some of the cheek. #sad
* [Slow down a little. #warm]
    Garrow: Thank you. She did, just there. There was no hazard. I did not put it down. #happy
- Garrow: Then there is a long straight, by the allotments, with the sun coming and going through the beans. #thinking
Garrow: She was humming. I had nothing to write. I remember thinking, this is what other people are always doing. #sad
Garrow: It is one minute and fifty seconds. I have been back with a stopwatch. #neutral
{hill_told:
    Garrow: After that I shut my eyes, and you know about the skip. But I had that first. #happy
- else:
    Garrow: After that I do not seem to have seen anything. I had something to go over. But I had that first. #happy
}
You drive on for one minute and fifty seconds. The cat crosses the road, and you both lean.
Garrow: Pull in where it is safe. That is the end of the test. #neutral
Garrow: You ride the clutch. #wry
@closer garrow
@note garrow Took you over the route of the seventh test.
@leave garrow
@recap You drove Miss Garrow past the allotments, on two stools.
-> DONE

=== first_sip_dob ===
He smells it, and goes completely still. You have never seen the whole of him in focus before.
Dob: That's Nan's. That's all of it at once. That's the foot AND the pillows. #surprised
Dob: I can't do this now I've got a face on. Keep the cup. Don't wash it. I'll come back. #sad
->->

=== later_dob ===
@music tender
Later Dob comes back, pushing the bicycle. He takes off his watch, and puts it face down on the counter.
@enter dob calm
Dob: Four minutes ten. That's how long that takes to make, Nan's one. With the grating. #neutral
Dob: That's the first thing I ever timed. #thinking
Dob: Mum used to drop me round there and say back in ten minutes. And Nan'd put the pan on. #neutral
Dob: So I thought, right, that's two cocoas and a bit. And I'd count. #neutral
You: How many was it?
Dob: Well she was always quite a lot of cocoas. And then one time it was, you know. Eleven years. #sad
Dob: It's fine Mum's in Spain. She sends a card. It's second class. #neutral
Dob: I just think if you say a time you should come at it. That's all it is really. It's not a condition. #stern
* [You've never once been late here. #warm]
    Dob: I was on the Wednesday. With the fog. #worried
    You: I knew that you'd come.
    Dob: Did you? What, just, without counting? #surprised
* [She should have come back, Dob. #frank]
    Dob: Yeah. #sad
    Dob: Nan says that but she says it to the sink. It's different at your face. #sad
* [Put the cat on his lap. #lap]
    The cat turns round three times, and settles for what is clearly going to be a while.
    Dob: How long does it do this for? No. Don't tell me. #worried
- Dob: Nan always made it straight off, you know. She never had to go and look for anything. #thinking
Dob: She must have had the foot out ready. #surprised
Dob: She must have had it out ready every TIME. #surprised
He thinks about that. You make him another, with the grating, and neither of you looks at the clock.
Dob: I'm going to ring Nan. I'm going to ring her and not say how long I've got. #happy
@closer dob
@note dob The first thing that he ever timed was his nan's cocoa.
@leave dob
@recap Dob took off his watch.
-> DONE

=== first_sip_lowell ===
He takes a sip. He says "Mum?" and looks behind him.
Lowell: Sorry. I thought I was four. Is it bath night? #surprised
Lowell: I'd better not finish it now, I'd go off like a light. Could you keep it warm? I'll pop back. #happy
->->

=== later_lowell ===
@music tender
Later Lowell pops back, with a laptop open on his arm.
@enter lowell weary
Lowell: I'll have the rest of that now. I've one thing to send by six. It's only an update on the updates. #tired
Lowell: I've never missed one, you know. I sent one from my own graduation. I sent one from under a dentist. #neutral
Lowell: I don't know what happens. I think I think that somebody comes and says, "We've found out." #worried
You: Found out what?
Lowell: Oh, they never get that far. #tired
He drinks it to the bottom. He puts one hoof over the key.
Lowell: If I drop off, you will wake me? At five to? It's really very imp #tired
It is twenty to six. He goes down slowly, like a marquee.
At five to, he is smiling. One back leg is running through a field.
* [Let him sleep. #warm]
    You turn the sign to Closed, and take the bell off the door.
* [Say "Lowell", once, as promised. #frank]
    You say it. You did not promise how loudly. He says "Five more quarters", and burrows into himself.
* [Put the cat on the keyboard. #cat]
    The cat sends "jjjjjjjjjj" to forty people, and lies down on the rest.
- Six o'clock comes. You find that you are watching the door yourself.
The fridge shudders, and stops. A moth climbs out of his collar, looks round, and goes back in.
He wakes at ten past eight, with the grain of the counter printed on his cheek, and sees the clock.
Lowell: Oh. #surprised
He opens his messages with his eyes shut. Then he opens his eyes.
Lowell: There's one. It's about a car that's left its lights on. #surprised
Lowell: Nobody came. Nobody's noticed. It didn't matter at ALL. #surprised
Lowell: That's either the best thing that's ever happened to me or the worst. Is there any toast? Not him. #happy
@closer lowell
@note lowell Slept through a deadline, and nobody came.
@leave lowell
@recap Lowell missed a deadline. Somebody had left their lights on.
-> DONE

=== first_sip_wyn ===
Wyn drinks, and stops, and looks into the cup as if there were somebody at the bottom.
Wyn: Cold. Stewed. Bit of honey. Off her spoon. #surprised
Wyn: How it used to be. Who told you? #embarrassed
->->

=== later_wyn ===
@music tender
Later Wyn comes back with a road atlas. It has been mended so often that it is mostly tape.
@enter wyn calm
Wyn: Owe you for that tea. One question. Won't bite. #neutral
* [Where did you turn round? #frank]
    Wyn: Good. That's the one. #neutral
* [I haven't got one. #warm]
    Wyn: Have this one, then. Where I turned round. #wry
* [What's the capital of Chad? #wry]
    Wyn: Wasted it. Have another. Where I turned round. #wry
- She opens the atlas. There are small green dots all over it, in thousands.
Wyn: Every sign I did. Butchers. Pubs. Mind Your Head. #neutral
Wyn: There's a heron in each. Small. In an R, usually. Or an ampersand. #embarrassed
Wyn: Thought she might go somewhere. See one. Work it out. #thinking
You: Does she go anywhere?
Wyn: No. Should have known that. Four thousand herons. #tired
She turns to the last page, where the land runs out. There is one dot, nearly in the margin.
Wyn: Farm. End of a track. Nothing after but Norway. #neutral
Wyn: Farmer wanted a gate done. Two words. People kept using his yard. #neutral
Wyn: "No Turning." #wry
Wyn: Did the N. Did the O. Did all of it. Lovely job. Signal red. #thinking
Wyn: Went to put the heron in. Had a look at it. It was just some bird. #sad
Wyn: I'd lost the beak. How it goes. Thirty years, it wears down. #sad
You: So what did you do?
Wyn: Turned. #neutral
Wyn: In his yard. Paint still wet. He came out shouting. Took me eleven goes. #laughing
She shuts the atlas.
Wyn: Never got paid. #neutral
@closer wyn
@note wyn Turned round at a gate marked No Turning. She had just painted it.
@leave wyn
@recap There are four thousand very small herons on the signs of Britain.
-> DONE

=== first_sip_bex ===
She looks at it from above, and from the side. Gold is sinking slowly through the green.
Bex: Twelve years I've been trying to mix that. And you've done it with SYRUP. #surprised
She opens her mouth to review it, and nothing comes. She looks quite frightened.
->->

=== later_bex ===
@music tender
Later Bex comes back, and puts the black sketchbook on the counter, and goes and stands facing the wall.
@enter bex rattled
Bex: Start anywhere. Don't make any noises. If you make a noise I'll have to move away. #worried
It is everybody. It is the whole street, when it thinks that nobody is looking.
Dob, at a red light, with nothing on his face at all. Mr Pell, resting his forehead on a drainpipe.
Mrs Ames from the launderette, holding up somebody else's baby clothes for slightly too long.
Bex: It's stealing, really. "Intrusive, and she doesn't even pay for a drink." #sad
There are thirty pages of one tired pangolin, asleep on a bus, with a mop.
Bex: That's Mum. She thinks I do kittens. She's got one of my kittens in her locker. #sad
Bex: She has her hair done for photos. If she knew I thought she looked like that... #worried
* [You think she looks wonderful. It's all over the page. #warm]
    Bex: It's just her hands. I just did what they do. #embarrassed
    Bex: Is it that obvious? #surprised
* [She knows that she's tired, Bex. #frank]
    Bex: I suppose she does. She doesn't know anyone's seen. #thinking
    Bex: Oh. That's not the same as stealing, is it? #surprised
* [The mop's a bit weak. #wry]
    Bex: The mop IS weak! I can't do mops! Oh, thank you. #laughing
    She turns round, to show you where.
- You turn over. The last one is somebody behind a counter, early, before the sign is turned.
They are standing with both hands flat on the wood, looking at the door as if it might go off.
Bex: That's your first morning. I was at the bus stop. Sorry. #embarrassed
You had thought that you looked rather confident.
Bex: You did, after. I watched you put it on. It was really good. I'd give it four stars. #happy
She tears out one of the bus ones, very carefully, and puts it in her bag by itself.
Bex: I might leave it in her locker. Behind the kitten. #thinking
@closer bex
@note bex Showed you the black sketchbook. You are in it.
@leave bex
@recap The black sketchbook has everybody's other face in it.
-> DONE

=== first_sip_corrie ===
She takes a mouthful, and starts to say where she has had it, and stops.
Corrie: That's disgusting. That's the flat. That's exactly how disgusting it was. #surprised
Corrie: You remembered. Hang on, I've got something. It's right at the bottom, it'll take me all day. #sad
->->

=== later_corrie ===
@music tender
Later there is a long noise of zips from the stockroom, and Corrie comes out with a piece of cereal box.
@enter corrie calm
Corrie: It's been everywhere with me. Well. It's been where I've been. #embarrassed
It says MENU, in your writing, and then "(draft)", in hers. There is a ring on it from the filter jug.
Corrie: Three in the morning. The heating was off, we had the one duvet and the oven door open. #happy
Corrie: "Coffee, ten pence. Nice coffee, ask." #laughing
Corrie: "Toast, Various." We were so proud of that. We had the one kind. #laughing
Corrie: "Soup of the Day Before." That's yours. "Egg, if you've brought one." #happy
You: What's this, that's crossed out?
Corrie: "Live music." We'd just heard me. #wry
At the bottom there is a line that you had forgotten. It has a price next to it, and the price is a dash.
"Sitting down for a bit, when you can't face it."
Corrie: I don't know which of us put that. The pen was going. #thinking
* [It was you. #warm]
    Corrie: Was it? That's quite good, for me. #surprised
    Corrie: I do it at work, you know. There's a stool round the side. I tell the area manager it's for the mop. #embarrassed
* [It's still our best seller. #wry]
    Corrie: I've seen. You've a sheep who has it with everything. #laughing
    Corrie: No wonder you make eleven pounds. #wry
* [Why did you take it with you? #frank]
    Corrie: So you couldn't open without me. #sad
    Corrie: And then you went and did it from memory. #sad
- She looks along the wall, and finds a nail, as if she had known for three years where there would be one.
@keepsake first_menu
Corrie: It's a loan. I'll want it back when I go. #stern
She bends the nail over, with the bottom of a mug, so that it can never come off.
@closer corrie
@note corrie Has carried your first menu about for three years.
@leave corrie
@recap The first menu is on the wall. Toast, Various.
-> DONE

=== first_sip_pell ===
It goes in under the moustache. Somewhere deep inside him, a pilot light goes "whup".
Pell: Well, now. That's not been lit since Father died. I thought the jet had gone. #surprised
He gets out his keys, and goes through them thoughtfully until he comes to a small black one.
->->

=== later_pell ===
@music tender
Later Mr Pell comes back, has you move the fridge, and unlocks what you had taken for a damp patch.
@enter pell calm
Pell: After you. Father had it widened for me. Gladys, this is the tenant. Don't get up. #happy
She is dark green, and about the size of a pony. All her brass shines. There is a chair beside her.
Pell: She does the whole street, you know. It all goes out from here and it all comes back. #neutral
Pell: I come and sit, of an evening. You can tell who's having a bath. It's company. #happy
He pulls the door shut behind you, and turns his torch on the back of it.
It is covered in pencil lines, from the floor to the top, each with a name and a date.
Pell: Father started it. People would bring the children to see the boiler, and he'd have his rule out anyway. #neutral
Pell: That's Mrs Ames, at two foot six. That's the pangolin. She wouldn't unroll, so that's a diameter. #happy
Pell: That's Edith Garrow, aged five, and that's her at six, on the ceiling. #wry
Some of the names go up like ladders. Some stop.
Pell: Moved to Canada. Measles. Conservatories. #sad
* [Where are you? #frank]
    He points. "Horace" goes up in half inches, in a square, patient hand, and ends at six foot.
    Pell: That's when he died. I had another foot to go, but you can't do your own. #sad
    You get on the chair. He stands very straight. You write "Horace", and the date.
* [Is there room for one more? #warm]
    Pell: I was hoping you'd ask. It's not a thing you can suggest to an adult. #embarrassed
    You take off your shoes. The rule comes down on your head, as light as a bird.
    Pell: I'll do you again next year. People do go up, in a café. #happy
* [Hold the cat against the door. #cat]
    You hold it up to him. It goes long, then short, then sideways. He takes an average.
    Pell: Eleven inches, under protest. Now you, while I've got the pencil wet. #happy
- Pell: No surveyor's ever seen this. They came round with a laser, and I stood in front of the fridge. #wry
Pell: It's not load-bearing, you see. They'd only put it down as a door. #sad
Behind you, Gladys ticks, and sends somebody a bath.
@closer pell
@note pell Keeps the whole street's heights on the boiler-room door.
@leave pell
@recap You have met Gladys, and seen the back of her door.
-> DONE
