//! Checking that the nodes of a scene or a UI form a tree, as they may not after a bad merge. The engine takes
//! that on trust, and panics.

use fyrox::{
    core::{
        pool::Handle,
        visitor::{RegionGuard, Visit, VisitResult, Visitor, error::VisitError},
    },
    scene::node::Node,
};

/// The engine's record of one slot of the node pool, as far as the tree goes.
#[derive(Default)]
struct Record {
    generation: u32,
    node: Option<Links>,
}

#[derive(Default)]
struct Links {
    name: String,
    parent: Handle<Node>,
    children: Vec<Handle<Node>>,
}

impl Visit for Record {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut record = visitor.enter_region(name)?;
        self.generation.visit("Generation", &mut record)?;
        self.node.visit("Payload", &mut record)
    }
}

impl Visit for Links {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        // Each kind of node wraps its base in a region or two.
        if let Some(inner) = ["NodeData", "Base", "BaseLight", "WidgetData", "Widget"]
            .into_iter()
            .find(|inner| region.has_region(inner))
        {
            return self.visit(inner, &mut region);
        }
        self.name.visit("Name", &mut region)?;
        self.parent.visit("Parent", &mut region)?;
        self.children.visit("Children", &mut region)
    }
}

#[derive(Default)]
struct Tree {
    root: Handle<Node>,
    records: Vec<Record>,
    free: Vec<u32>,
}

impl Tree {
    fn read(graph: &mut Visitor, root: &str, pool: &str) -> Result<Self, VisitError> {
        let mut tree = Self::default();
        tree.root.visit(root, graph)?;
        let mut pool = graph.enter_region(pool)?;
        tree.records.visit("Records", &mut pool)?;
        tree.free.visit("FreeStack", &mut pool)?;
        Ok(tree)
    }

    fn get(&self, node: Handle<Node>) -> Option<&Links> {
        self.records
            .get(node.index() as usize)
            .filter(|record| record.generation == node.generation())?
            .node
            .as_ref()
    }
}

/// The error is the node at fault, if one is, and the cause.
type Verdict = Result<(), (Option<String>, String)>;

pub fn check_scene(visitor: &mut Visitor) -> Verdict {
    let read =
        |mut scene: RegionGuard| Tree::read(&mut *scene.enter_region("Graph")?, "Root", "Pool");
    check(visitor.enter_region("Scene").and_then(read))
}

pub fn check_ui(visitor: &mut Visitor) -> Verdict {
    check(visitor.enter_region("Ui").and_then(|mut ui| Tree::read(&mut ui, "RootCanvas", "Nodes")))
}

fn check(tree: Result<Tree, VisitError>) -> Verdict {
    let tree = tree.map_err(|error| (None, error.to_string()))?;
    let broken = |links: Option<&Links>, problem: &str| {
        Err((
            links.map(|links| format!("node {:?}", links.name)),
            format!("{problem}. Restore an earlier version of the file"),
        ))
    };
    let Some(root) = tree.get(tree.root).filter(|root| root.parent.is_none()) else {
        return broken(None, "its root node is missing");
    };
    let mut reached = vec![false; tree.records.len()];
    reached[tree.root.index() as usize] = true;
    let mut pending = vec![(tree.root, root)];
    while let Some((node, links)) = pending.pop() {
        for &child in &links.children {
            match tree.get(child).filter(|other| other.parent == node) {
                Some(other) if !std::mem::replace(&mut reached[child.index() as usize], true) => {
                    pending.push((child, other))
                }
                _ => {
                    return broken(
                        Some(links),
                        "one of its children is missing, or belongs to another node",
                    );
                }
            }
        }
    }
    let mut slots = tree.records.iter().zip(&reached);
    if let Some(stray) =
        slots.find_map(|(record, &reached)| record.node.as_ref().filter(|_| !reached))
    {
        return broken(Some(stray), "it is not a child of any node");
    }
    for &slot in &tree.free {
        if reached.get_mut(slot as usize).is_none_or(|taken| std::mem::replace(taken, true)) {
            return broken(None, "its list of free node slots is wrong");
        }
    }
    Ok(())
}
