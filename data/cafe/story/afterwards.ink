// The days after the story, which afterwards.ron names. The rules say who the guest is, and which visit it is.

=== open_morning ===
-> open_visit

=== open_afternoon ===
-> open_visit

=== open_evening ===
-> open_visit

=== open_visit ===
{
- guest == "garrow":
    -> open_garrow
- guest == "dob":
    -> open_dob
- guest == "lowell":
    -> open_lowell
- guest == "wyn":
    -> open_wyn
- guest == "bex":
    -> open_bex
- guest == "corrie":
    -> open_corrie
- else:
    -> open_pell
}

=== open_garrow ===
@enter garrow calm
{
- visit == 1:
    Garrow: We have been to the sea. It goes in, and then it comes out again, without signalling. #stern
    Garrow: I have asked to be taken back on Thursday, to see whether it has improved. #wry
- visit == 2:
    Garrow: Mrs Ames has brought round a pie. She says that she had got into the way of it. #neutral
    Garrow: It is now a pie of congratulation. It is the same pie. #wry
- visit == 3:
    Garrow: She leaves the lids off things. Thirty years I pined, and nobody mentioned the lids. #stern
    Garrow: I go round after her, putting them on. She thinks that I am being romantic. #embarrassed
- else:
    Garrow: The committee has begun on next year's bunting. I have moved that we leave it up. #neutral
    Garrow: It was carried. I have never been so frightened. What are we to talk about? #worried
}
@whim garrow
* [special]
    -> first_sip_garrow ->
* [suits]
    Garrow: That is what I asked for, and also what I meant. It is very rare to get both. #happy
* [asked]
    Garrow: Correct. You may drive on. #neutral
* [slip]
    Garrow: You have passed, so I cannot mark you. I shall simply look at you for a time. #stern
* [other]
    Garrow: This is {drink}. I am broadening, but not so fast as that. #wry
-
{cup ? "drawing":
    Garrow: There is a picture on it. I shall have to drink round. #surprised
}
@leave garrow
@recap Miss Garrow looked in, and had {drink}.
-> DONE

=== open_dob ===
@enter dob cheerful
{
- visit == 1:
    Dob: I did a ballcock! On my own! It came up and it stopped and I cried a bit into the cistern. #happy
    Dob: So then it was over the line and I had to do it again. #embarrassed
- visit == 2:
    Dob: Big Sheila wants to know if you do seed. I said I'd ask. She's outside pretending to be a pigeon. #neutral
    Dob: She is a pigeon. But she's pretending to be a different one. #thinking
- visit == 3:
    Dob: The other sock's turned up. He'd been in the duvet the whole time. He doesn't know any of it. #worried
    Dob: I'm not going to tell him. Let one of them have a life. #sad
- else:
    Dob: Nan's coming Sunday on the coach. I've told her you're my best address. #happy
    Dob: Don't do anything different. Maybe be a bit taller. #worried
}
@whim dob
* [special]
    -> first_sip_dob ->
* [suits]
    Dob: Oh you did the extra bit. I only THOUGHT the extra bit. Can you hear me all the time? #surprised
* [asked]
    Dob: That's the one. Signed for. #happy
* [slip]
    Dob: Cow. It's all right. I know every toilet in the postcode from the inside now. #wry
* [other]
    Dob: Wrong item right address. Happens to the best of us. Happened to me. #neutral
-
{cup ? "drawing":
    Dob: There's a little picture! I nearly swallowed it without looking that's how I used to LIVE. #surprised
}
@leave dob
@recap Dob looked in, and had {drink}.
-> DONE

=== open_lowell ===
@enter lowell calm
{
- visit == 1:
    Lowell: I've grown back already. They say it's the relief. I found a whole Tuesday in there this morning. #happy
    Lowell: I'm not going to do anything with it. I just like knowing I've got it. #happy
- visit == 2:
    Lowell: I had lunch yesterday. At lunchtime. It was full of people, they all seemed to know about it. #surprised
    Lowell: I'm thinking of making it a regular thing. #thinking
- visit == 3:
    Lowell: I walked into a chair and I didn't apologise. I got all the way to the corner. #stern
    Lowell: Then I sent it a card. But it's the direction of travel. #embarrassed
- else:
    Lowell: I've put in for another driving test. Miss Garrow's coaching me. We sit in the van and she says "go". #worried
    Lowell: Last week I very nearly did. #happy
}
@whim lowell
* [special]
    -> first_sip_lowell ->
* [suits]
    Lowell: That exceeds expectations. I'm not being corporate, I had some and it's gone past them. #happy
* [asked]
    Lowell: That's just what I wanted. I'm getting much better at knowing. #happy
* [slip]
    Lowell: Ah, there's the eye. I'd almost missed it. It's like hearing from an old manager. #worried
* [other]
    Lowell: That isn't what I ordered. Gosh, listen to me. I'll still drink it, but wasn't that good? #surprised
-
{cup ? "drawing":
    Lowell: And you've done a visual. I do like a drink with a visual. #happy
}
@leave lowell
@recap Lowell looked in, and had {drink}.
-> DONE

=== open_wyn ===
@enter wyn calm
{
- visit == 1:
    Wyn: Got a drawer now. Whole drawer. #neutral
    Wyn: Put a sock in it. See how it goes. #thinking
- visit == 2:
    Wyn: She's found a heron. In the butcher's ampersand. #embarrassed
    Wyn: Says the beak's wrong. Stood there an hour. #happy
- visit == 3:
    Wyn: Launderette wants a new sign. Wants Edith's husband on it. #wry
    Wyn: Doing him with my nose. Seems only fair. #wry
- else:
    Wyn: Woke up. Knew where I was. #surprised
    Wyn: Horrible shock. Getting used to it. #happy
}
@whim wyn
* [special]
    -> first_sip_wyn ->
* [suits]
    Wyn: That's right. And then some. #happy
* [asked]
    Wyn: That'll do. #neutral
* [slip]
    Wyn: Sugar. I'll paint you a sign. #stern
* [other]
    Wyn: Wrong. Good colour, though. #wry
-
{cup ? "drawing":
    Wyn: Foam's coming on. Watch your curves. #thinking
}
@leave wyn
@recap Wyn looked in, and had {drink}.
-> DONE

=== open_bex ===
@enter bex cheerful
{
- visit == 1:
    Bex: I did a mop! It took four days. Wyn looked at it and said "Mop." #happy
    Bex: I'm having it put on my gravestone. #laughing
- visit == 2:
    Bex: There's a nine-year-old copying the wall. Every Sunday. She's got a little stool. #worried
    Bex: She told me the dog's too small. I've never been so proud or so angry. #stern
- visit == 3:
    Bex: Somebody said "lovely" and I thanked them and nothing happened. I just carried on being long. #surprised
    Bex: "A disappointing lack of drama from this once-promising neurotic." #wry
- else:
    Bex: I'm in my brown period. It's not a choice, it's what's left in the box. #neutral
    Bex: I've been getting a lot of ideas from your drinks. #wry
}
@whim bex
* [special]
    -> first_sip_bex ->
* [suits]
    Bex: Five stars. No notes. I had some, but I've drunk them. #happy
* [asked]
    Bex: "Faithful to the source." That's a good one, that's not one of my nasty ones. #happy
* [slip]
    Bex: Nuts. Quick, draw me, I only get this texture twice a year. #surprised
* [other]
    Bex: "A bold reinterpretation that nobody asked for." I'd go and see it. #wry
-
{cup ? "drawing":
    Bex: And your line's loosening up. Don't get good, it ruins people. #thinking
}
@leave bex
@recap Bex looked in, and had {drink}.
-> DONE

=== open_corrie ===
@enter corrie cheerful
{
- visit == 1:
    Corrie: I'm on this side today. I'm being a customer, for research. You're very slow, aren't you? It's nice. #happy
    Corrie: I paid two pounds ten for a bun on the way here. Two pounds ten. I can say it all day. #neutral
- visit == 2:
    You: I was thinking of...
    Corrie: Go on. No, I'm waiting. I'm doing a course. #neutral
    You: ...descaling the kettle.
    Corrie: Is that IT? Mine were much better. #surprised
- visit == 3:
    Corrie: The girl at Harwick's got my kiosk now. She rang up crying. It was only the steam wand. #neutral
    Corrie: I talked her through it. I didn't get on the coach. I had my coat on, but I didn't. #embarrassed
- else:
    Corrie: I've sewn on a new patch. It says Ladle Street. I had to have it made. #happy
    Corrie: It's the only one that's a different colour. #wry
}
@whim corrie
* [special]
    -> first_sip_corrie ->
* [suits]
    Corrie: Oh, that's good. That's annoyingly good. Show me what you did with your wrist. #surprised
* [asked]
    Corrie: Bang on. I'd have been quicker, but I wouldn't have listened. #happy
* [slip]
    Corrie: Chamomile. What have I done now? No, don't tell me, I'll enjoy guessing. #wry
* [other]
    Corrie: I've never had {drink} anywhere. There. I can just say that now. #happy
-
{cup ? "drawing":
    Corrie: And a picture. We could charge thirty pence for that. #thinking
}
@leave corrie
@recap Corrie looked in, and had {drink}.
-> DONE

=== open_pell ===
@enter pell calm
{
- visit == 1:
    Pell: Morning, Gladys. I've not come about anything. I've just come. #neutral
    Pell: It's a funny feeling. I don't know where to put my bag. #embarrassed
- visit == 2:
    Pell: That lad did a U-bend yesterday, and made the noise. I never taught him it. It just came. #happy
    Pell: It was a bit high, but his voice hasn't broken. #neutral
- visit == 3:
    Pell: I've been to the baths. They've a hoist. Four hundred thousand litres, and not one of them my fault. #happy
    Pell: It turns out I'm very good in water. I'd only ever met it coming out of things. #surprised
- else:
    Pell: Number Two have got their hot back. They've been round to complain. They'd come to like it Swedish. #wry
    Pell: There's no pleasing people. It's what I'd miss. #happy
}
@whim pell
* [special]
    -> first_sip_pell ->
* [suits]
    Pell: That's a perfect fit. You'd not need tape on that. #happy
* [asked]
    Pell: That's to the drawing. Thank you, tenant. #neutral
* [slip]
    Pell: Ice. I'll just hold it till it's seen sense. #stern
* [other]
    Pell: It's not the part I ordered, but it'll go in the hole. #neutral
-
{cup ? "drawing":
    Pell: There's something floating in the top. Oh, it's meant. Well, I never. #surprised
}
@leave pell
@recap Mr Pell looked in, and had {drink}.
-> DONE
